//! The [vault](crate::ui::vault), in IndexedDB.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbKeyRange, IdbRequest, IdbTransactionMode};

use super::instance::{Instance, with};
use super::{Js, log_failure, window};
use crate::ui::Action;
use crate::ui::vault::{Files, Reply, Request};

const DATABASE: &str = "vivarium";
const STORE: &str = "files";

impl Instance {
    /// The browser opens a database in the order in which it is asked to, so requests keep their order.
    pub fn ask_vault(self: &Rc<Self>, request: Request) {
        let weak = Rc::downgrade(self);
        spawn_local(async move {
            let reply = match (carry_out(&request).await, request) {
                (files, Request::Fetch(prefix)) => {
                    Reply::Fetched(prefix, files.unwrap_or_default())
                }
                (Err(_), Request::Put(..)) => Reply::Refused,
                _ => return,
            };
            with(&weak, |instance| instance.dispatch(Action::Vault(reply)));
        });
    }
}

/// Returns the files that the request has fetched, if it is for any.
async fn carry_out(request: &Request) -> Js<Files> {
    let database = open().await?;
    let transaction =
        database.transaction_with_str_and_mode(STORE, IdbTransactionMode::Readwrite)?;
    // The database stays open until the transaction is over.
    database.close();
    let store = transaction.object_store(STORE)?;
    let starting =
        |prefix: &str| IdbKeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into());
    let mut fetched = None;
    match request {
        Request::Put(name, bytes) => {
            drop(store.put_with_key(&Uint8Array::from(&bytes[..]), &name.into())?)
        }
        Request::Forget(prefix) => drop(store.delete(&starting(prefix)?.into())?),
        Request::Fetch(prefix) => {
            let range = starting(prefix)?;
            fetched = Some([store.get_all_keys_with_key(&range)?, store.get_all_with_key(&range)?]);
        }
    }
    JsFuture::from(Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    }))
    .await?;
    let Some([names, contents]) = fetched else { return Ok(Files::new()) };
    let items = |request: IdbRequest| Js::Ok(request.result()?.unchecked_into::<Array>().to_vec());
    let files = items(names)?.into_iter().zip(items(contents)?);
    Ok(files
        .filter_map(|(name, bytes)| {
            Some((name.as_string()?, Uint8Array::new(&bytes).to_vec().into()))
        })
        .collect())
}

async fn open() -> Js<IdbDatabase> {
    let request = window().indexed_db()?.ok_or("no IndexedDB")?.open_with_u32(DATABASE, 1)?;
    let database_of =
        |request: &IdbRequest| Js::Ok(request.result()?.unchecked_into::<IdbDatabase>());
    let first_time = request.clone();
    let _listener = EventListener::new(&request, "upgradeneeded", move |_| {
        log_failure(
            database_of(&first_time).and_then(|it| it.create_object_store(STORE)).map(drop),
        );
    });
    JsFuture::from(Promise::new(&mut |done, failed| {
        request.set_onsuccess(Some(&done));
        request.set_onerror(Some(&failed));
    }))
    .await?;
    database_of(&request)
}
