//! A session's mode, model, config options, title and commands (MODE, CONF, POLICY-1, 5 and 8).

use serde_json::{Value, json};

use crate::context::{Context, ForAct};
use crate::json::{Lenient, plain};
use crate::rpc::Pending;
use crate::session::Session;
use crate::{Client, ConfigOption, Event, Failure, SessionId, SessionState, SlashCommand};

/// The mode and the model can each be a config option, an older field of their own, or both.
#[derive(Clone, Copy)]
pub(crate) enum Selector {
    Mode,
    Model,
}

/// Agents change one of the two forms and say nothing of the other (QWEN-12, VIBE-26), so the
/// client keeps them in step.
#[derive(Default)]
pub(crate) struct Config {
    /// With `modes` and `models` as the older fields list them.
    pub state: SessionState,
    shown: Option<SessionState>,
    /// Shown in place of a title that the agent has made from the preamble (CURSOR-38).
    pub own_title: Option<String>,
}

/// Something that the client sets by itself.
pub(crate) enum Wish {
    Model(String),
    /// The agent's mode for the session's policy.
    Mode,
}

/// A change that the agent has been asked for.
pub(crate) struct Setting {
    act: ForAct,
    session: SessionId,
    change: Change,
}

enum Change {
    Select(Selector, String),
    Option(String, Value),
}

impl Config {
    fn position(&self, selector: Selector) -> Option<usize> {
        let name = if matches!(selector, Selector::Mode) { "mode" } else { "model" };
        let by = |test: &dyn Fn(&ConfigOption) -> bool| {
            self.state.config.iter().position(|option| option.value.is_string() && test(option))
        };
        by(&|option| option.category.as_deref() == Some(name)).or_else(|| by(&|it| it.id == name))
    }

    fn option(&self, selector: Selector) -> Option<&ConfigOption> {
        self.position(selector).map(|at| &self.state.config[at])
    }

    /// Reads what opening a session was answered with.
    pub fn take_answer(&mut self, answer: &Value) {
        let ids = |list: &Value, key: &str| -> Vec<_> {
            list.items().iter().filter_map(|item| item[key].string()).collect()
        };
        let (modes, models, state) = (&answer["modes"], &answer["models"], &mut self.state);
        state.mode = modes["currentModeId"].string().or(state.mode.take());
        state.modes = ids(&modes["availableModes"], "id");
        state.model = models["currentModelId"].string().or(state.model.take());
        state.models = ids(&models["availableModels"], "modelId");
        self.take_options(answer);
    }

    /// Replaces all options (CONF-7). Says whether the message had any list.
    pub fn take_options(&mut self, message: &Value) -> bool {
        let Some(options) = message["configOptions"].as_array() else { return false };
        self.state.config = options.iter().filter_map(read_option).collect();
        self.follow_options();
        true
    }

    fn follow_options(&mut self) {
        let value = |selector| self.option(selector).and_then(|option| option.value.string());
        let (mode, model) = (value(Selector::Mode), value(Selector::Model));
        self.state.mode = mode.or(self.state.mode.take());
        self.state.model = model.or(self.state.model.take());
    }

    pub fn select(&mut self, selector: Selector, id: &str) {
        if let Some(at) = self.position(selector) {
            self.state.config[at].value = id.into();
        }
        match selector {
            Selector::Mode => self.state.mode = Some(id.into()),
            Selector::Model => self.state.model = Some(id.into()),
        }
    }

    pub fn set_title(&mut self, title: Option<String>) {
        self.state.title = title.map(|title| self.own_title.clone().unwrap_or(title));
    }

    pub fn take_commands(&mut self, commands: &[Value]) {
        let command = |command: &Value| {
            Some(SlashCommand {
                name: command["name"].string()?,
                description: command["description"].text().into(),
                hint: command["input"]["hint"].string(),
            })
        };
        self.state.commands = commands.iter().filter_map(command).collect();
    }

    /// The state to show. Where there are both forms, the config option counts (CONF-1).
    pub fn view(&self) -> SessionState {
        let values =
            |selector| self.option(selector).map(|it| it.values.iter().map(plain).collect());
        let mut state = self.state.clone();
        state.modes = values(Selector::Mode).unwrap_or(state.modes);
        state.models = values(Selector::Model).unwrap_or(state.models);
        state
    }
}

/// `None` for an unknown type (CONF-5).
fn read_option(option: &Value) -> Option<ConfigOption> {
    let value = option["currentValue"].clone();
    let values = match option["type"].as_str().unwrap_or("select") {
        "boolean" if value.is_boolean() => vec![false.into(), true.into()],
        "select" if value.is_string() => {
            let groups = option["options"].items().iter();
            let entries =
                groups.flat_map(|group| [group].into_iter().chain(group["options"].items()));
            entries.map(|entry| entry["value"].clone()).filter(Value::is_string).collect()
        }
        _ => return None,
    };
    let (id, category) = (option["id"].string()?, option["category"].string());
    Some(ConfigOption { id, value, category, values })
}

fn unlisted(what: &str, value: &str) -> Failure {
    Failure::new(format!("The agent does not list the {what} `{value}`"))
}

impl Session {
    /// Emits the state if it has changed, so that two notices of one change give one event.
    pub fn show_state(&mut self, cx: &mut Context) {
        let state = self.config.view();
        if self.open && self.config.shown.as_ref() != Some(&state) {
            self.config.shown = Some(state.clone());
            cx.emit(Event::State { session: self.id.clone(), state: Box::new(state) });
        }
    }

    pub fn selected(&mut self, cx: &mut Context, selector: Selector, id: &str) {
        self.config.select(selector, id);
        self.show_state(cx);
    }
}

impl Client {
    pub(crate) fn set_mode(
        &mut self,
        act: ForAct,
        session: Option<&SessionId>,
        mode: &str,
    ) -> Result<(), Failure> {
        let Session { id, config, .. } = self.session(session)?;
        let (session, option) = (id.clone(), config.option(Selector::Mode).map(|it| it.id.clone()));
        if !config.state.modes.iter().any(|listed| listed == mode) {
            let option = option.ok_or_else(|| unlisted("mode", mode))?;
            return self.set_config(act, Some(&session), &option, mode.into());
        }
        let params = json!({"sessionId": session, "modeId": mode});
        let change = Change::Select(Selector::Mode, mode.into());
        self.request("session/set_mode", params, Pending::Set(Setting { act, session, change }));
        Ok(())
    }

    pub(crate) fn set_model(
        &mut self,
        act: ForAct,
        session: Option<&SessionId>,
        model: &str,
    ) -> Result<(), Failure> {
        let Session { id, config, .. } = self.session(session)?;
        let session = id.clone();
        let option = config.option(Selector::Model).filter(|it| it.values.contains(&model.into()));
        if let Some(option) = option.map(|option| option.id.clone()) {
            return self.set_config(act, Some(&session), &option, model.into());
        }
        if !config.state.models.iter().any(|listed| listed == model) && self.bridge.is_none() {
            return Err(unlisted("model", model));
        }
        let params = json!({"sessionId": session, "modelId": model});
        let change = Change::Select(Selector::Model, model.into());
        self.request("session/set_model", params, Pending::Set(Setting { act, session, change }));
        Ok(())
    }

    /// A typed `true` is a boolean only for a boolean option.
    pub(crate) fn set_config(
        &mut self,
        act: ForAct,
        session: Option<&SessionId>,
        id: &str,
        value: Value,
    ) -> Result<(), Failure> {
        let session = self.session(session)?;
        let option = session.config.state.config.iter().find(|option| option.id == id);
        let (option, text) = (option.ok_or_else(|| unlisted("option", id))?, plain(&value));
        let value = option.values.iter().find(|listed| plain(listed) == text);
        let value = value.ok_or_else(|| unlisted("value", &text))?.clone();
        let session = session.id.clone();
        let mut params = json!({"sessionId": session, "configId": id, "value": value});
        if value.is_boolean() {
            if !self.capabilities.boolean_config() {
                return Err(Failure::new("Boolean options are turned off"));
            }
            params["type"] = "boolean".into();
        }
        let setting = Setting { act, session, change: Change::Option(id.into(), value) };
        self.request("session/set_config_option", params, Pending::Set(setting));
        Ok(())
    }

    pub(crate) fn setting_answered(&mut self, setting: Setting, result: Result<Value, Failure>) {
        let Setting { act, session: id, change } = setting;
        // The view changes only on success (GEMINI-28).
        if let (Ok(answer), Some(session)) = (&result, self.sessions.get_mut(&id)) {
            let config = &mut session.config;
            match change {
                _ if config.take_options(answer) => {}
                Change::Select(selector, id) => config.select(selector, &id),
                Change::Option(id, value) => {
                    let options = config.state.config.iter_mut();
                    options.filter(|it| it.id == id).for_each(|it| it.value = value.clone());
                    config.follow_options();
                }
            }
            session.show_state(&mut self.cx);
        }
        match act {
            Some(_) => self.cx.done(act, result.map(drop)),
            None => self.wish_settled(&id, result.map(drop)),
        }
    }

    /// Applies the settings to a session that has just opened. The model goes first, since the
    /// other options can depend on it (AGY-21).
    pub(crate) fn set_up(&mut self, id: &SessionId) {
        if let Some(model) = self.cx.settings.model.clone() {
            self.wish(id, Wish::Model(model));
        }
        self.wish(id, Wish::Mode);
    }

    pub(crate) fn wish(&mut self, id: &SessionId, wish: Wish) {
        let Some(session) = self.sessions.get_mut(id) else { return };
        session.wishes.push_back(wish);
        if session.wishes.len() == 1 {
            self.next_wish(id);
        }
    }

    fn next_wish(&mut self, id: &SessionId) {
        let Some(session) = self.sessions.get(id) else { return };
        let state = session.config.view();
        let sent = match session.wishes.front() {
            None => return,
            Some(Wish::Model(model)) => (state.model.as_ref() != Some(model))
                .then(|| model.clone())
                .map(|model| self.set_model(None, Some(id), &model)),
            Some(Wish::Mode) => {
                let wanted =
                    session.policy.map(|it| self.cx.provider.modes(it, self.cx.is_fenced()));
                let listed = |mode: &&&str| state.modes.iter().any(|listed| listed == **mode);
                let mode = wanted.unwrap_or_default().iter().find(listed);
                mode.filter(|&&mode| state.mode.as_deref() != Some(mode))
                    .map(|mode| self.set_mode(None, Some(id), mode))
            }
        };
        if sent != Some(Ok(())) {
            self.wish_settled(id, sent.unwrap_or(Ok(())));
        }
    }

    fn wish_settled(&mut self, id: &SessionId, outcome: Result<(), Failure>) {
        let wish = self.sessions.get_mut(id).and_then(|session| session.wishes.pop_front());
        if let Err(failure) = outcome {
            let what = if matches!(wish, Some(Wish::Model(_))) { "model" } else { "mode" };
            self.cx.warn_of(Some(id), &format!("The {what} was not set"), failure);
        }
        self.next_wish(id);
    }
}
