//! Which permissions the client answers by itself (POLICY-2 to 4, FENCE-9 and 10, GIT-1).
//!
//! In order: the fence refuses, read-only refuses, bypass allows, accept-edits allows edits in the
//! project and plain git. The user decides the rest.

use serde_json::Value;

use crate::ask::Subject;
use crate::card::{Call, describe::unquoted};
use crate::changes::Before;
use crate::client::Job;
use crate::context::Context;
use crate::fence::Fence;
use crate::json::Lenient;
use crate::permission::Request;
use crate::session::Session;
use crate::{AskId, CallId, Client, Completion, Effect, OptionKind, Policy, SessionId, git};

/// How many words of a command are looked up on disk, in case they are links into the fence.
const WORDS_RESOLVED: usize = 256;

/// A question to the host that a decision waits on.
pub(crate) enum Check {
    /// The workspace, the forbidden folders, this many paths of the call, then words of its command.
    Links {
        paths: usize,
    },
    Repository,
}

/// The call's paths and the fence, with all links followed.
struct Resolved {
    fence: Fence,
    paths: Vec<Option<String>>,
    words: Vec<Option<String>>,
}

enum Ruling {
    Refuse(String),
    Allow,
    Ask,
    FollowLinks { all: Vec<String>, paths: usize },
    InspectRepository { commit: bool },
}

fn rule(cx: &Context, session: &Session, call: &Call, resolved: Option<&Resolved>) -> Ruling {
    let (Some(fence), paths) = (&cx.fence, call.paths(cx)) else { return Ruling::Ask };
    let mut named = fence.guard(call.title(), &call.input, paths.iter().map(String::as_str));
    if let (None, Some(Resolved { fence, paths, words })) = (named, resolved) {
        let targets = paths.iter().chain(words).flatten().map(String::as_str);
        named = fence.guard(call.title(), &call.input, targets);
    }
    if let Some(folder) = named {
        return Ruling::Refuse(format!("it names the forbidden folder `{folder}`"));
    }
    let kind = call.kind.as_str();
    let writes = matches!(kind, "edit" | "delete" | "move");
    if cx.settings.read_only && (writes || kind == "execute") {
        return Ruling::Refuse("the session is read-only".into());
    }
    if writes && session.plans_by_instruction(cx) {
        return Ruling::Refuse("the session is in plan mode".into());
    }
    let accepts = session.policy == Some(Policy::AcceptEdits);
    let edit = accepts && matches!(kind, "edit" | "delete") && !paths.is_empty();
    if resolved.is_none() && (cx.is_fenced() || edit) {
        return follow_links(cx, call, paths);
    }
    let in_project = |Resolved { fence: real, paths: targets, .. }: &Resolved| {
        let is_git =
            |path: &String| path.split(['/', '\\']).any(|it| it.eq_ignore_ascii_case(".git"));
        let inside =
            |path: &Option<String>| path.as_ref().is_some_and(|it| real.is_project_file(it));
        targets.iter().all(inside) && !paths.iter().any(is_git)
    };
    if session.policy == Some(Policy::Bypass) || (edit && resolved.is_some_and(in_project)) {
        return Ruling::Allow;
    }
    match plain_git(cx, call).filter(|_| accepts && kind == "execute") {
        Some(plain) => Ruling::InspectRepository { commit: plain.commits },
        None => Ruling::Ask,
    }
}

fn follow_links(cx: &Context, call: &Call, paths: Vec<String>) -> Ruling {
    let command = call.command_text().filter(|_| call.kind == "execute").unwrap_or_default();
    let words = shlex::split(&command).unwrap_or_default();
    // A word may be a whole script, as after `bash -c`.
    let parts = words.iter().flat_map(|word| word.split([' ', ';', '&', '|', '<', '>', '=']));
    let words = words.iter().map(String::as_str).chain(parts).filter(|word| !word.is_empty());
    let folders = [&cx.settings.cwd].into_iter().chain(&cx.settings.forbidden);
    let mut all: Vec<_> = folders.map(|folder| cx.absolute(folder)).collect();
    let count = paths.len();
    all.extend(paths.into_iter().chain(words.take(WORDS_RESOLVED).map(|word| cx.absolute(word))));
    Ruling::FollowLinks { all, paths: count }
}

fn read_resolved(cx: &Context, paths: usize, completion: Completion) -> Option<Resolved> {
    let Completion::Resolved(all) = completion else { return None };
    let (folders, rest) = all.split_at_checked(1 + cx.settings.forbidden.len())?;
    let (paths, words) = rest.split_at_checked(paths)?;
    let forbidden: Vec<_> = folders[1..].iter().flatten().cloned().collect();
    let fence = Fence::new(folders[0].as_ref()?, &[], &forbidden).ok()?;
    Some(Resolved { fence, paths: paths.to_vec(), words: words.to_vec() })
}

/// `Some` if the call is plain git, run in the workspace itself with nothing added.
fn plain_git(cx: &Context, call: &Call) -> Option<git::Plain> {
    let (input, workspace) = (&call.input, cx.absolute(&cx.settings.cwd));
    let folders = ["cwd", "directory", "dir_path", "workdir"].map(|key| input[key].text());
    let elsewhere = folders.iter().any(|it| !it.is_empty() && cx.absolute(it) != workspace);
    if elsewhere || !input["env"].is_blank() || !input["args"].items().is_empty() {
        return None;
    }
    let command = call.command().cloned().or_else(|| cx.provider.command(call).map(Value::from))?;
    git::plain(&command, summary(call), cx.is_fenced())
}

/// Other text that claims to be the command (GIT-2). A title in prose, `Stage files`, claims nothing.
fn summary(call: &Call) -> Option<&str> {
    let title = unquoted(call.title());
    // Vibe 3.0 puts the tool's name first, and Qwen Code 0.24 the description last.
    let title = title.strip_prefix("bash: ").unwrap_or(title);
    let title =
        title.strip_suffix(&format!(" ({})", call.input["description"].text())).unwrap_or(title);
    let claims = title.starts_with(|first: char| first.is_ascii_lowercase());
    call.input["summary"].as_str().or(claims.then_some(title))
}

impl Client {
    fn undecided(&self, id: AskId) -> Option<(&Session, &Request)> {
        let ask = self.asks.get(&id)?;
        let Subject::Permission(request) = &ask.subject else { return None };
        Some((self.sessions.get(ask.session.as_ref()?)?, request))
    }

    pub(crate) fn apply_policy(&mut self, id: AskId) {
        match self.undecided(id) {
            Some((session, _)) if !self.is_moot(Some(&session.id)) => self.judge(id, None),
            _ => self.cancel_ask(id),
        }
    }

    fn judge(&mut self, id: AskId, resolved: Option<&Resolved>) {
        let Some((session, request)) = self.undecided(id) else { return };
        let ruling = match request.call.as_ref().and_then(|call| session.cards.get(call)) {
            // The user is to see the diff, so wait for the old text.
            Some(call) if call.before == Before::Reading => return,
            Some(call) => rule(&self.cx, session, call, resolved),
            None if session.policy == Some(Policy::Bypass) => Ruling::Allow,
            None => Ruling::Ask,
        };
        self.carry_out(id, ruling);
    }

    /// Goes on with the permissions that waited for the old text of a call's file.
    pub(crate) fn resume_permissions(&mut self, session: &SessionId, call: &CallId) {
        let waits = |id: &AskId| {
            let about = |(of, request): (&Session, &Request)| {
                (&of.id, request.call.as_ref()) == (session, Some(call))
            };
            self.undecided(*id).is_some_and(about)
        };
        let unshown = self.asks.iter().filter(|(_, ask)| !ask.shown).map(|(id, _)| *id);
        unshown.filter(waits).collect::<Vec<_>>().into_iter().for_each(|id| self.judge(id, None));
    }

    pub(crate) fn checked(&mut self, id: AskId, check: Check, completion: Completion) {
        match check {
            Check::Links { paths } => match read_resolved(&self.cx, paths, completion) {
                Some(resolved) => self.judge(id, Some(&resolved)),
                None => self.carry_out(id, Ruling::Ask),
            },
            Check::Repository => {
                let trusted = completion == Completion::Repository { trusted: true };
                self.carry_out(id, if trusted { Ruling::Allow } else { Ruling::Ask });
            }
        }
    }

    fn carry_out(&mut self, id: AskId, ruling: Ruling) {
        let undecided =
            self.undecided(id).filter(|_| self.asks.get(&id).is_some_and(|it| !it.shown));
        let Some((session, request)) = undecided else { return };
        let of_kind = |kind| request.options.iter().filter(move |option| option.kind == kind);
        match ruling {
            Ruling::Ask => self.show_ask(id),
            Ruling::Refuse(why) => {
                let (session, option) =
                    (session.id.clone(), of_kind(OptionKind::RejectOnce).next().cloned());
                self.cx.warn(Some(&session), format!("A tool call was refused: {why}"));
                self.answer_permission(id, option.as_ref(), Some(&why));
            }
            // Never a lasting option, which the agent may save for all sessions (CURSOR-18). And of
            // several `allow_once` options, some do more than allow (QWEN-10).
            Ruling::Allow => {
                let only = of_kind(OptionKind::AllowOnce).count() == 1;
                let plain = of_kind(OptionKind::AllowOnce)
                    .find(|option| only || Some(option.id.as_str()) == self.cx.habits.plain_allow);
                match plain.cloned() {
                    Some(option) => self.answer_permission(id, Some(&option), None),
                    None => self.show_ask(id),
                }
            }
            Ruling::FollowLinks { all, paths } => {
                let job = Job::Check(id, Check::Links { paths });
                self.cx.ask_host(job, |id| Effect::Resolve { id, paths: all });
            }
            Ruling::InspectRepository { commit } => {
                let (job, cwd) = (Job::Check(id, Check::Repository), self.cx.settings.cwd.clone());
                self.cx.ask_host(job, |id| Effect::InspectRepository { id, cwd, commit });
            }
        }
    }
}
