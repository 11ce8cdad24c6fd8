//! Files, in and out.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DragEvent, Event, FileList, HtmlElement, HtmlInputElement, Url};

use super::element::is_nested;
use super::input::unreported_typing;
use super::instance::{Instance, with};
use super::{Js, document};
use crate::phrase;
use crate::ui::{Action, Upload};

impl Instance {
    pub fn browse(&self) -> Js {
        let picker = self.shadow.query_selector("input[type=file]")?.ok_or("no file picker")?;
        // A click would come back to the listener that is still handling the person's own.
        picker.unchecked_into::<HtmlInputElement>().show_picker()
    }

    fn open_all(self: &Rc<Self>, list: Option<FileList>) -> Js {
        let files = Vec::from_iter((0..).map_while(|place| list.as_ref()?.get(place)));
        if files.iter().map(|file| file.size()).sum::<f64>() > Upload::MOST_BYTES as f64 {
            let fault = phrase!("uploads-too-large", most = Upload::MOST_BYTES / 1_000_000);
            return self.dispatch(Action::Notify(Some(fault)));
        }
        let weak = Rc::downgrade(self);
        spawn_local(async move {
            let mut uploads = Vec::new();
            for file in files {
                // A folder cannot be read.
                let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
                    let fault = phrase!("upload-unreadable").at(&file.name());
                    return with(&weak, |instance| instance.dispatch(Action::Notify(Some(fault))));
                };
                uploads.push(Upload {
                    name: file.name(),
                    bytes: js_sys::Uint8Array::new(&buffer).to_vec().into(),
                });
            }
            with(&weak, |instance| instance.dispatch(Action::OpenFiles(uploads)));
        });
        Ok(())
    }
}

pub fn chosen(instance: &Rc<Instance>, picker: &HtmlInputElement) -> Js {
    let opened = instance.open_all(picker.files());
    // The picker is cleared, so that choosing the same file again counts as a change.
    picker.set_value("");
    opened
}

/// Handles both `dragover`, which must be cancelled to allow a drop, and `drop`.
pub fn drag(instance: &Rc<Instance>, event: &Event) -> Js {
    // A file that is dropped on a figure is left to the lesson around it, which has the room to open it.
    if is_nested(&instance.host) {
        return Ok(());
    }
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0))
    else {
        return Ok(());
    };
    event.prevent_default();
    // A page around this game must not open the file as well.
    event.stop_propagation();
    if event.type_() != "drop" {
        return Ok(());
    }
    // Unlike a click, a drop leaves the focus where it was, perhaps in a field that has been changed.
    if let Some((field, typed)) = unreported_typing(instance) {
        instance.dispatch(field.enter(typed))?;
    }
    instance.open_all(transfer.files())
}

pub fn download(name: &str, content: impl AsRef<[u8]>) -> Js {
    let parts = Array::of1(&js_sys::Uint8Array::from(content.as_ref()));
    let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(&parts)?)?;
    offer(name, &url)?;
    // Safari starts the download later, and it fails if the address has been revoked by then.
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&url)).forget();
    Ok(())
}

pub fn offer(name: &str, url: &str) -> Js {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", url)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
