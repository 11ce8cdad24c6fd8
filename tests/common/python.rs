//! Carries out the page's requests to its sandboxes, with the same sandbox under Deno.

use std::collections::BTreeMap;

use vivarium::cli::programs::Installation;
use vivarium::cli::programs::deno::Deno;
use vivarium::phrase;
use vivarium::ui::programs::{Report, Request, SandboxId};
use vivarium::ui::{Action, App, Effect};

#[derive(Default)]
pub struct Sandboxes {
    running: BTreeMap<SandboxId, Deno>,
    /// How many have been started.
    pub opened: usize,
    /// If this is set, the sandbox dies after so many more answers.
    pub answers_left: Option<usize>,
}

impl Sandboxes {
    /// Answers until the app asks no more. Returns its other effects.
    pub fn serve(&mut self, app: &mut App) -> Vec<Effect> {
        let mut others = Vec::new();
        while let effects @ [_, ..] = &app.take_effects()[..] {
            for effect in effects {
                match effect {
                    Effect::Python(id, request) => self
                        .carry_out(*id, request)
                        .into_iter()
                        .for_each(|it| app.update(Action::Python(*id, it))),
                    Effect::Vault(request) => super::vault::carry_out(request)
                        .into_iter()
                        .for_each(|it| app.update(Action::Vault(it))),
                    other => others.push(other.clone()),
                }
            }
        }
        others
    }

    fn carry_out(&mut self, id: SandboxId, request: &Request) -> Option<Report> {
        match request {
            Request::Open => {
                let deno = Installation::find().and_then(|installation| installation.start());
                self.running.insert(id, deno.expect("./dev test supplies Deno and dist/python/"));
                self.opened += 1;
                Some(Report::Ready)
            }
            Request::Ask { .. } if self.answers_left.take_if(|left| *left == 0).is_some() => {
                self.running.remove(&id);
                Some(Report::Closed(phrase!("sandbox-ended")))
            }
            Request::Ask { text, seconds } => {
                self.answers_left = self.answers_left.map(|left| left - 1);
                let deno = self.running.get(&id)?;
                deno.send(text.as_bytes());
                Some(Report::Answer(String::from_utf8(deno.receive(*seconds).unwrap()).unwrap()))
            }
            Request::Hurry => None,
            Request::Close => self.running.remove(&id).and(None),
        }
    }
}
