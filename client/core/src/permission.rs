//! Permission requests and plans to approve, from arrival to answer (PERM, POLICY-4, 6 and 7).

use serde::Deserialize;
use serde_json::{Value, json};

use crate::ask::{Ask, Subject};
use crate::card::Decision;
use crate::config::Wish;
use crate::json::Lenient;
use crate::prompt::Prompt;
use crate::provider::{self, Plan};
use crate::rpc::{invalid, required};
use crate::update::outcome;
use crate::{
    AskId, CallId, Client, Event, Failure, OptionKind, Outcome, Permission, PermissionOption,
    Policy, SessionId, Tool, git,
};

pub(crate) const GO_AHEAD: &str = "The plan is approved. Carry it out.";

pub(crate) struct Request {
    /// `None` for a plan that comes without a call.
    pub call: Option<CallId>,
    pub options: Vec<PermissionOption>,
    pub plan: Option<String>,
    origin: Origin,
}

enum Origin {
    Acp,
    /// An extension that asks about a plan, with its result for "approved?" and the user's reason.
    Extension(fn(bool, Option<&str>) -> Value),
    /// The client offers a turn's text as a plan.
    Offer,
}

/// The result that picks an option.
pub(crate) fn selected(option: &str) -> Value {
    json!({"outcome": {"outcome": "selected", "optionId": option}})
}

fn read_option(option: &Value) -> Option<PermissionOption> {
    let id = option["optionId"].string()?;
    Some(PermissionOption {
        name: option["name"].string().unwrap_or_else(|| id.clone()),
        kind: OptionKind::deserialize(&option["kind"]).unwrap_or(OptionKind::Other),
        warning: provider::option_warning(&option["_meta"]),
        grants: provider::option_grants(option),
        id,
    })
}

fn plan_options() -> Vec<PermissionOption> {
    let option = |id: &str, name: &str, kind| PermissionOption {
        id: id.into(),
        name: name.into(),
        kind,
        warning: None,
        grants: Vec::new(),
    };
    vec![
        option("accept", "Approve the plan", OptionKind::AllowOnce),
        option("accept-edits", "Approve the plan and accept its edits", OptionKind::AllowAlways),
        option("reject", "Keep planning", OptionKind::RejectOnce),
    ]
}

/// The row for a plan that no call stands for.
fn plan_tool(id: AskId) -> Tool {
    Tool {
        id: format!("plan-{id}").as_str().into(),
        title: Some("Plan".into()),
        kind: "switch_mode".into(),
        status: "pending".into(),
        outcome: Outcome::Running,
        name: "Plan".into(),
        input: None,
        output: None,
        exit_code: None,
        locations: Vec::new(),
        terminals: Vec::new(),
        diffs: Vec::new(),
        turn: None,
        parent: None,
        hidden: false,
    }
}

impl Client {
    pub(crate) fn request_permission(
        &mut self,
        request: &Value,
        params: &Value,
    ) -> Result<(), Failure> {
        let routed = self.route(required(params, "sessionId")?);
        let options =
            params["options"].as_array().ok_or_else(|| invalid("`options` must be a list"))?;
        let options: Vec<_> = options.iter().filter_map(read_option).collect();
        let Some((session, parent)) =
            routed.and_then(|(id, parent)| Some((self.sessions.get_mut(&id)?, parent)))
        else {
            self.respond(request, Ok(outcome("cancelled")));
            return Ok(());
        };
        let id = session.merge_call(&mut self.cx, &params["toolCall"], parent)?;
        if let Some(call) = session.cards.get_mut(&id).filter(|call| call.input.is_null()) {
            call.input =
                provider::input_from_options(params["options"].items()).unwrap_or_default();
        }
        let call = session.cards.get(&id).ok_or_else(|| invalid("`toolCall` is unknown"))?;
        let session_id = Some(session.id.clone());
        // No policy answers a question, so it never gets that far (QUESTION-10).
        if let Some(form) = provider::question(call, &options) {
            self.ask_question(session_id, Some(request), form?);
            return Ok(());
        }
        let plan = self.cx.provider.plan(call, &session.cards);
        let permission = Request { call: Some(id), options, plan, origin: Origin::Acp };
        let ask = self.open_ask(session_id, Some(request), Subject::Permission(permission));
        self.apply_policy(ask);
        Ok(())
    }

    pub(crate) fn request_plan(
        &mut self,
        session: Option<SessionId>,
        request: &Value,
        call: Option<CallId>,
        plan: Plan,
    ) {
        let cards = session.as_ref().and_then(|id| self.sessions.get(id)).map(|it| &it.cards);
        let call = call.filter(|call| cards.is_some_and(|cards| cards.get(call).is_some()));
        if let Some(session) = session.as_ref().and_then(|id| self.sessions.get_mut(id)) {
            session.notice(&mut self.cx, plan.notice);
        }
        let origin = Origin::Extension(plan.result);
        let permission = Request { call, options: plan_options(), plan: Some(plan.text), origin };
        let ask = self.open_ask(session, Some(request), Subject::Permission(permission));
        self.apply_policy(ask);
    }

    pub(crate) fn offer_plan(&mut self, session: &SessionId, plan: String) {
        let permission = Request {
            call: None,
            options: plan_options(),
            plan: Some(plan),
            origin: Origin::Offer,
        };
        let ask = self.open_ask(Some(session.clone()), None, Subject::Permission(permission));
        self.show_ask(ask);
    }

    pub(crate) fn permission_event(
        &self,
        id: AskId,
        session: &SessionId,
        request: &Request,
    ) -> Option<Event> {
        let cards = &self.sessions.get(session)?.cards;
        let call = request.call.as_ref().and_then(|call| cards.get(call));
        let command = call.filter(|call| call.kind == "execute").and_then(|call| {
            call.command().cloned().or_else(|| call.command_text().map(Value::from))
        });
        let writes = command.is_some_and(|command| git::writes_to_repository(&command));
        Some(Event::Permission(Box::new(Permission {
            session: session.clone(),
            id,
            tool: call.map_or_else(|| plan_tool(id), |call| call.describe(&self.cx)),
            raw_input: call.map(|call| call.input.clone()).filter(|input| !input.is_null()),
            options: request.options.clone(),
            plan: request.plan.clone(),
            flags: writes.then(|| "writes to the repository".into()).into_iter().collect(),
        })))
    }

    /// The `choose` act.
    pub(crate) fn choose(
        &mut self,
        id: AskId,
        option: Option<String>,
        reason: Option<String>,
    ) -> Result<(), Failure> {
        let Subject::Permission(request) = self.shown_ask(id)? else {
            return Err(Failure::new(format!("{id} is a question; use `answer`")));
        };
        let offered = |id: String| {
            let found = request.options.iter().find(|option| option.id == id).cloned();
            found.ok_or_else(|| Failure::new(format!("`{id}` is not among the options")))
        };
        let option = option.map(offered).transpose()?;
        let refuses = option
            .as_ref()
            .is_some_and(|it| matches!(it.kind, OptionKind::RejectOnce | OptionKind::RejectAlways));
        let (reason, carries_reason) = (
            reason.filter(|it| !it.trim().is_empty()),
            matches!(request.origin, Origin::Extension(_)),
        );
        let session = self.asks.get(&id).and_then(|ask| ask.session.clone());
        self.answer_permission(id, option.as_ref(), reason.as_deref());
        let Some(id) = session.filter(|_| refuses && !carries_reason) else { return Ok(()) };
        // The model is told only "denied", and would try again (POLICY-7).
        if self.cx.habits.retries_after_refusal {
            self.cancel_turn(&id);
        }
        if let (Some(reason), Some(session)) = (reason, self.sessions.get_mut(&id)) {
            session.queue.push_front(Prompt::text(reason));
        }
        Ok(())
    }

    /// No option is a refusal too, though on the wire it reads `cancelled`.
    pub(crate) fn answer_permission(
        &mut self,
        id: AskId,
        option: Option<&PermissionOption>,
        reason: Option<&str>,
    ) {
        let decision = match option.map(|option| option.kind) {
            Some(OptionKind::AllowOnce | OptionKind::AllowAlways | OptionKind::Other) => {
                Decision::Allowed
            }
            _ => Decision::Refused,
        };
        self.end_permission(id, decision, option, reason);
    }

    pub(crate) fn withhold_permission(&mut self, id: AskId) {
        self.end_permission(id, Decision::Withheld, None, None);
    }

    fn end_permission(
        &mut self,
        id: AskId,
        decision: Decision,
        option: Option<&PermissionOption>,
        reason: Option<&str>,
    ) {
        let Some(Ask { session, request, subject: Subject::Permission(permission), .. }) =
            self.take_ask(id)
        else {
            return;
        };
        let allowed = decision == Decision::Allowed;
        if let Some(request) = &request {
            let result = match (option, &permission.origin) {
                (None, _) => outcome("cancelled"),
                (Some(_), Origin::Extension(result)) => result(allowed, reason),
                (Some(option), _) => selected(&option.id),
            };
            self.respond(request, Ok(result));
        }
        let Some(session) = session.and_then(|id| self.sessions.get_mut(&id)) else { return };
        if let Some(call) = &permission.call {
            session.decide(&mut self.cx, call, decision);
        }
        if let Some(turn) = session.live_turn() {
            turn.ends_on_refusal = !allowed;
        }
        if !allowed || permission.plan.is_none() {
            return;
        }
        let always = option.is_some_and(|option| option.kind == OptionKind::AllowAlways);
        session.policy = session.policy.map(|policy| match policy {
            Policy::Plan | Policy::Ask if always => Policy::AcceptEdits,
            Policy::Plan => Policy::Ask,
            other => other,
        });
        if matches!(permission.origin, Origin::Offer) {
            session.queue.push_front(Prompt::text(GO_AHEAD));
        }
        // An agent that asks in ACP's way leaves plan mode by itself.
        if !matches!(permission.origin, Origin::Acp) {
            let id = session.id.clone();
            self.wish(&id, Wish::Mode);
        }
    }
}
