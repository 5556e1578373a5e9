//! A single-choice question that is disguised as a permission, each answer an option (CURSOR-6, AGY-28).

use super::{Ending, Field, Form};
use crate::card::Call;
use crate::json::Lenient;
use crate::permission::selected;
use crate::update::outcome;
use crate::{Choice, PermissionOption, Question};

/// `skip` is the option that stands for declining.
pub(crate) fn form(
    call: &Call,
    options: &[PermissionOption],
    skip: Option<&PermissionOption>,
) -> Form {
    let answers = options.iter().filter(|&option| Some(option) != skip);
    let choice = |it: &PermissionOption| Choice {
        label: it.name.clone(),
        description: None,
        value: it.id.as_str().into(),
    };
    let question = Question {
        text: call.title().into(),
        options: answers.map(choice).collect(),
        ..Question::default()
    };
    let skip = skip.map(|option| option.id.clone());
    let form = Form::new(vec![Field { question, ..Field::default() }], move |fields, ending| {
        let chosen = fields.iter().flat_map(Field::parts).next().map(|part| part.value.text());
        let option = match ending {
            Ending::Answered => chosen,
            Ending::Declined => skip.as_deref(),
            Ending::Cancelled => None,
        };
        option.map_or_else(|| outcome("cancelled"), selected)
    });
    form.about(Some(call.id.clone()), call.content_text())
}
