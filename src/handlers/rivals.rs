//! The record against each rival.

use serde::Deserialize;

use super::form::Form;
use super::reply::{Answer, Reply};
use super::visit::Visit;
use crate::play::NameKey;
use crate::routes::Route;
use crate::views::{Frame, Notice, Refusal, RivalsPage};

#[derive(Deserialize)]
struct RemoveForm {
    forget: u32,
}

pub async fn show(visit: Visit) -> Result<Answer, Refusal> {
    let page = rivals_page(&visit, &visit.frame())?;
    visit.answer(Reply::Page(page))
}

pub async fn remove(mut visit: Visit, form: Form) -> Result<Answer, Refusal> {
    let reply = match form.parse() {
        Ok(RemoveForm { forget }) => {
            visit.device.profile_mut().history.remove_rival(NameKey(forget));
            Reply::Redirect(visit.site.href(Route::Rivals))
        }
        Err(problem) => Reply::Refused(rivals_page(&visit, &visit.frame().with([Notice::Problem(problem)]))?),
    };
    visit.answer(reply)
}

fn rivals_page(visit: &Visit, frame: &Frame<'_>) -> Result<String, Refusal> {
    let (rivals, own_weeks) = visit.rivals();
    Reply::render(&RivalsPage { frame, rivals, own_weeks })
}
