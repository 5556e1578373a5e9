//! Questions for the user, as one model for every wire that they come on (QUESTION).
//!
//! The text [`block`] and the elicitation [`form`] are here. Wires that are one agent's own are in
//! its provider's module.

mod answer;
pub(crate) mod block;
mod form;
pub(crate) mod options;

use serde_json::Value;

use crate::ask::{Ask, Subject};
use crate::json::{Lenient, plain};
use crate::turn::Verdict;
use crate::{
    AskId, CallId, Choice, Client, Event, Failure, Question, QuestionSet, SessionId, TurnStatus,
};

/// Some questions, the answers so far, and how to tell the agent.
pub(crate) struct Form {
    pub call: Option<CallId>,
    pub message: Option<String>,
    fields: Vec<Field>,
    /// Set for an elicitation, which takes the commands of QUESTION-9.
    elicitation: Option<form::Elicitation>,
    answered: usize,
    result: Box<Writer>,
}

type Writer = dyn Fn(&[Field], Ending) -> Value + Send;

#[derive(Clone, Default)]
pub(crate) struct Field {
    /// What the wire calls it.
    pub name: String,
    pub question: Question,
    /// The JSON Schema that an answer has to fit, if there is one.
    pub schema: Value,
    /// `None` until it is answered, and if it is skipped.
    pub answer: Option<Vec<Part>>,
}

/// One chosen option, or free text.
#[derive(Clone)]
pub(crate) struct Part {
    pub label: String,
    pub value: Value,
    pub listed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    Answered,
    Declined,
    Cancelled,
}

impl Form {
    pub fn new(
        fields: Vec<Field>,
        result: impl Fn(&[Field], Ending) -> Value + Send + 'static,
    ) -> Self {
        Self {
            call: None,
            message: None,
            fields,
            elicitation: None,
            answered: 0,
            result: Box::new(result),
        }
    }

    pub fn about(self, call: Option<CallId>, message: Option<String>) -> Self {
        Self { call, message, ..self }
    }

    pub fn event(&self, id: AskId, session: Option<SessionId>, agent: Option<String>) -> Event {
        let url = self.elicitation.as_ref().and_then(|it| it.url.clone());
        Event::Question(Box::new(QuestionSet {
            session,
            id,
            tool: self.call.clone(),
            agent: agent.or_else(|| Some("The agent".into())),
            message: self.message.clone(),
            host: url.as_deref().map(|url| form::host(url).into()),
            url,
            questions: self.fields.iter().map(|field| field.question.clone()).collect(),
        }))
    }

    /// The question that the next answer is for.
    pub fn next(&self) -> Option<&Field> {
        self.fields.get(self.answered)
    }
}

impl Field {
    /// Reads the common shape `{question, header, options, multiSelect}`, where an option is a
    /// string or `{label, description}`. `None` if the question is blank.
    pub fn read(name: String, item: &Value) -> Option<Self> {
        let choice = |option: &Value| {
            let label = option.string().or_else(|| option["label"].string())?;
            let description = option.first_text(&["description"]).map(Into::into);
            Some(Choice { value: label.as_str().into(), label, description })
        };
        let question = Question {
            text: item["question"].string().filter(|text| !text.trim().is_empty())?,
            header: item.first_text(&["header"]).map(Into::into),
            options: item["options"].items().iter().filter_map(choice).collect(),
            multiple: item["multiSelect"] == true,
            free_text: true,
            ..Question::default()
        };
        Some(Self { name, question, ..Self::default() })
    }

    /// Reads a list of those. Each is named by its index, since two can have the same text.
    pub fn read_all(items: &[Value]) -> Vec<Self> {
        items.iter().enumerate().filter_map(|(at, item)| Self::read(at.to_string(), item)).collect()
    }

    pub fn parts(&self) -> &[Part] {
        self.answer.as_deref().unwrap_or_default()
    }

    /// The answer, for a model to read.
    pub fn words(&self) -> String {
        self.parts().iter().map(|part| part.label.as_str()).collect::<Vec<_>>().join(", ")
    }
}

/// A line for each question, with its answer.
pub(crate) fn transcript(fields: &[Field]) -> String {
    let line = |field: &Field| format!("{} {}", field.question.text, field.words());
    fields.iter().map(line).collect::<Vec<_>>().join("\n")
}

impl Client {
    pub(crate) fn ask_question(
        &mut self,
        session: Option<SessionId>,
        request: Option<&Value>,
        form: Form,
    ) {
        let moot = self.is_moot(session.as_ref());
        let id = self.open_ask(session, request, Subject::Question(form));
        if moot { self.cancel_ask(id) } else { self.show_ask(id) }
    }

    fn form(&mut self, id: AskId) -> Result<&mut Form, Failure> {
        match self.shown_ask(id)? {
            Subject::Question(form) => Ok(form),
            Subject::Permission(_) => {
                Err(Failure::new(format!("{id} is a permission; use `choose`")))
            }
        }
    }

    /// The question that has waited longest in a session, or outside any.
    pub(crate) fn waiting_question(&self, session: Option<&SessionId>) -> Option<(AskId, &Form)> {
        let session = session.or(self.current.as_ref());
        self.asks.iter().find_map(|(id, ask)| match &ask.subject {
            Subject::Question(form) if ask.session.is_none() || ask.session.as_ref() == session => {
                Some((*id, form))
            }
            _ => None,
        })
    }

    /// The `answer` act.
    pub(crate) fn answer(&mut self, id: AskId, answer: &Value) -> Result<(), Failure> {
        let Some(field) = self.form(id)?.next() else {
            // There is nothing to fill in, as with an address to open: it only wants consent.
            let ending = match plain(answer).trim().to_lowercase().as_str() {
                "true" | "accept" | "yes" => Ending::Answered,
                "false" | "decline" | "no" => Ending::Declined,
                _ => return Err(Failure::new("Answer with `accept` or `decline`")),
            };
            self.end_question(id, ending);
            return Ok(());
        };
        let parts = field.take(answer).map_err(Failure::new)?;
        self.fill(id, parts)
    }

    fn fill(&mut self, id: AskId, parts: Option<Vec<Part>>) -> Result<(), Failure> {
        let form = self.form(id)?;
        if let Some(field) = form.fields.get_mut(form.answered) {
            field.answer = parts;
            form.answered += 1;
        }
        if form.next().is_none() {
            self.end_question(id, Ending::Answered);
        }
        Ok(())
    }

    /// Takes a typed line, verbatim unless it is one of a form's commands (QUESTION-6, 7 and 9).
    pub(crate) fn answer_typed(&mut self, id: AskId, text: &str) -> Result<(), Failure> {
        let form = self.form(id)?;
        let command = if form.elicitation.is_some() { text.trim() } else { "" };
        match (command, form.next()) {
            ("/decline", _) => self.end_question(id, Ending::Declined),
            ("/dismiss", _) => self.end_question(id, Ending::Cancelled),
            ("/accept", None) => self.end_question(id, Ending::Answered),
            ("/skip", Some(_)) => self.answer(id, &Value::Null)?,
            ("/default", Some(field)) => {
                let parts = field.take_default().map_err(Failure::new)?;
                self.fill(id, Some(parts))?;
            }
            ("/empty", Some(field)) => {
                let parts = field.take_empty().map_err(Failure::new)?;
                self.fill(id, Some(parts))?;
            }
            _ => self.answer(id, &text.into())?,
        }
        Ok(())
    }

    /// The `decline` act.
    pub(crate) fn decline(&mut self, id: AskId) -> Result<(), Failure> {
        self.form(id)?;
        self.end_question(id, Ending::Declined);
        Ok(())
    }

    pub(crate) fn end_question(&mut self, id: AskId, ending: Ending) {
        let Some(Ask { session, request, subject: Subject::Question(form), .. }) =
            self.take_ask(id)
        else {
            return;
        };
        let result = (form.result)(&form.fields, ending);
        // With no request it was a text block, and its turn is still open.
        match (request, session, ending) {
            (Some(request), ..) => self.respond(&request, Ok(result)),
            (None, Some(id), Ending::Answered) => self.continue_turn(id, plain(&result)),
            (None, Some(id), Ending::Declined) => {
                self.end_turn(&id, Verdict::new(TurnStatus::Completed))
            }
            (None, Some(id), Ending::Cancelled) => {
                self.end_turn(&id, Verdict::new(TurnStatus::Cancelled))
            }
            (None, None, _) => {}
        }
    }
}
