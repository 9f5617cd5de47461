//! Links and cookies that releases have made. They must open, whole and with the same dice, for ever:
//! add to `cases/golden.jsonl`, and never change a link, a cookie or an attribute in it.

use crate::support::{Golden, everywhere};

#[test]
fn every_golden_link_and_cookie_opens_as_it_did() {
    everywhere(|site| {
        let mut wrong = Vec::new();
        for golden in Golden::all() {
            let mut player = site.browser();
            golden.cookies.iter().for_each(|(name, value)| player.set_cookie(site.base, name, value));
            let page = match &golden.form {
                Some(form) => player.post(&format!("{}{}", site.base, golden.path), form),
                None => player.visit(&golden.path),
            };
            assert_eq!(page.status, 200, "{}", golden.title);
            for (name, values) in &golden.attributes {
                let found = page.attrs(name).join(" ");
                wrong.extend(
                    (found != *values)
                        .then(|| format!("{}: {name} is {found:?}, not {values:?}", golden.title)),
                );
            }
            let selectors = golden.selectors.iter().filter(|selector| !page.has(selector));
            let words = golden.words.iter().filter(|&words| !page.text("main").contains(words));
            wrong.extend(selectors.chain(words).map(|lacking| format!("{}: no {lacking}", golden.title)));
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    });
}
