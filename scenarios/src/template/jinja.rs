//! The expressions that are more than a variable's name.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

use minijinja::value::Serde;
use minijinja::{Environment, Expression, UndefinedBehavior};
use serde_json::Value;

use super::Scope;

/// Jinja's parser has no limit of its own on a chain of operators, and would run out of stack.
const MAX_EXPRESSION_BYTES: usize = 1000;
const MAX_ITEMS: usize = 1_000_000;

/// Far more than a profile and a loop have between them.
const MOST_KEPT: usize = 1024;

static JINJA: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut jinja = Environment::new();
    jinja.set_undefined_behavior(UndefinedBehavior::Chainable);
    jinja.set_fuel(Some(100_000));
    jinja
});

thread_local! {
    static KEPT: RefCell<HashMap<String, Rc<Compiled>>> = RefCell::default();
}

struct Compiled {
    expression: Expression<'static, 'static>,
    names: Vec<String>,
}

pub fn variables(source: &str) -> Result<Vec<String>, String> {
    let is_variable = |name: &&String| JINJA.globals().all(|(global, _)| global != *name);
    Ok(compiled(source)?.names.iter().filter(is_variable).cloned().collect())
}

pub fn evaluate(source: &str, scope: &dyn Scope) -> Result<Value, String> {
    let compiled = compiled(source)?;
    // Jinja overlooks the subject of a slice, such as `text` in `text[:2]`.
    let sliced = if source.contains('[') && source.contains(':') { source } else { "" };
    let words = sliced.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let unlisted = words.filter(|word| !compiled.names.iter().any(|name| name == word));
    let names = compiled.names.iter().map(String::as_str).chain(unlisted);
    let context = names.filter_map(|name| Some((name, Serde(scope.get(name)?))));
    let value = compiled.expression.eval(minijinja::Value::from_pairs(context));
    let value = value.map_err(|error| complaint(source, error))?;
    if value.as_str().is_none() && value.len().is_some_and(|items| items > MAX_ITEMS) {
        return Err(complaint(source, format!("more than {MAX_ITEMS} items")));
    }
    serde_json::to_value(value).map_err(|error| complaint(source, error))
}

fn compiled(source: &str) -> Result<Rc<Compiled>, String> {
    if source.len() > MAX_EXPRESSION_BYTES {
        return Err(format!("an expression may have at most {MAX_EXPRESSION_BYTES} bytes"));
    }
    KEPT.with_borrow_mut(|kept| {
        if let Some(known) = kept.get(source) {
            return Ok(known.clone());
        }
        let expression = JINJA.compile_expression_owned(source.to_owned());
        let expression = expression.map_err(|error| complaint(source, error))?;
        let names = expression.undeclared_variables(false).into_iter().collect();
        let compiled = Rc::new(Compiled { expression, names });
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(source.to_owned(), compiled.clone());
        Ok(compiled)
    })
}

fn complaint(source: &str, error: impl ToString) -> String {
    let error = error.to_string();
    let cause = error.split(" (in <expression>").next().unwrap_or_default();
    format!("cannot evaluate `{source}`: {cause}; write `$${{` for a literal `${{`")
}
