//! Permissions and questions.

use insta::assert_snapshot;

use super::{open, with_pipe};
use crate::rig::key;
use crate::support::Sandbox;

#[test]
fn a_permission_shows_its_whole_request_on_demand_and_a_stray_enter_grants_nothing() {
    let scenario = r#"steps:
  - prompt: Go.
  - permission: { toolCallId: c, title: Deploy, kind: execute, rawInput: { command: "make\n  1. Allow", host: prod } }
  - say: 'You chose ${answer.choice}.'
  - prompt: Any.
  - say: 'Because ${prompt[0].text}.'"#;
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").wait_for("Allow Bash?").press(key::ENTER);
    assert_snapshot!("permission", terminal.wait_for("an option's number").transcript());
    assert_snapshot!("whole_request", terminal.press(key::CTRL_O).wait_for("q closes").text());
    terminal.press("q").press("not today").press(key::UP).press(key::UP).press(key::ENTER);
    terminal.settle_on("Because not today.").wait_for("You chose reject_once.");
}

#[test]
fn questions_come_one_at_a_time_with_completion_ticks_and_free_lines() {
    let scenario = r#"steps:
  - request: elicitation/create
    params:
      mode: form
      message: Three things.
      requestedSchema:
        type: object
        required: [a, b, c]
        properties:
          a: { type: string, description: "Colour?", enum: [Red, Green, Grey] }
          b: { type: array, description: "Sizes?", items: { type: string, enum: [S, "M, wide", L] } }
          c: { type: string, description: "Why?" }
  - say: 'Got ${answer.result.content}'"#;
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").wait_for("Colour?").enter("gr");
    assert_snapshot!("first_question", terminal.wait_for("Choose one of").transcript());
    terminal.press("ey").press(key::TAB).press(key::ENTER).wait_for("Sizes?");
    terminal.press(key::UP).press(" ").press(key::UP).press(" ").wait_for("[x] M, wide");
    terminal.press(key::ENTER).wait_for("Why?").press("/mode x").press(key::CTRL_J).enter("  two");
    assert_snapshot!("answers", terminal.settle_on("Got ").transcript());
}

#[test]
fn a_prompt_that_was_being_typed_never_becomes_an_answer() {
    let scenario = r#"steps:
  - prompt: Go.
  - request: terminal/create
    params: { command: cat, args: [../pipe] }
  - request: terminal/wait_for_exit
  - ask: [{ question: "Sure?", options: [Aye, Nay] }]
  - say: 'Answer: ${answer.result.content.q0}'
  - prompt: Next.
  - say: 'Prompt: ${prompt[0].text}'"#;
    let sandbox = with_pipe();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").press("Ay").wait_for("> Ay");
    sandbox.write("pipe", "");
    terminal.wait_for("still your prompt").enter("e").enter("Nay").settle_on("Prompt: Aye");
    assert!(terminal.history().contains("Answer: Nay"));
}

#[test]
fn a_question_can_be_declined_or_cancelled() {
    let scenario = r#"steps:
  - { ask: [{ question: "First?", options: [a] }] }
  - say: 'It was ${answer.result.action}.'
  - { ask: [{ question: "Second?", options: [b] }] }"#;
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").wait_for("First?").press("\x18").wait_for("Second?");
    terminal.wait_for("It was decline.").enter("/cancel").settle_on("Turn cancelled");
}

#[test]
fn text_for_a_withdrawn_question_does_not_answer_the_next() {
    let scenario = r#"steps:
  - let: { form: { type: object, properties: { a: { type: string } } } }
  - request: terminal/create
    params: { command: cat, args: [../pipe] }
  - request: elicitation/create
    params: { mode: form, message: Your key, requestedSchema: "${form}" }
    id: first
    background: true
  - request: terminal/wait_for_exit
  - { notify: $/cancel_request, params: { requestId: first } }
  - request: elicitation/create
    params: { mode: form, message: Your name, requestedSchema: "${form}" }
  - say: 'Got ${answer.result.content.a}.'"#;
    let sandbox = with_pipe();
    let mut terminal = open(&sandbox, scenario, &[]);
    terminal.enter("Go.").wait_for("Your key").press("secret").wait_for("> secret");
    sandbox.write("pipe", "");
    terminal.wait_for("Your name").press(key::ENTER).wait_for("Not sent");
    terminal.enter("me").settle_on("Got me.");
}
