//! Files, in and out.

use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DragEvent, Event, FileList, HtmlElement, HtmlInputElement, Url};

use super::instance::{Instance, with};
use super::{Js, document};
use crate::base::format::{MAX_BYTES, PackError};
use crate::base::language::Worded;
use crate::ui::{Action, OpenedFile};

impl Instance {
    pub fn browse(&self) -> Js {
        let picker = self.shadow.query_selector("input[type=file]")?.ok_or("no file picker")?;
        // A click would come back to the listener that is still handling the person's own.
        picker.unchecked_into::<HtmlInputElement>().show_picker()
    }

    fn open_first(self: &Rc<Self>, files: Option<FileList>) -> Js {
        let Some(file) = files.and_then(|files| files.get(0)) else { return Ok(()) };
        let (name, weak) = (file.name(), Rc::downgrade(self));
        if file.size() > MAX_BYTES as f64 {
            return self.dispatch(Action::Notify(Some(PackError::TooLarge.phrase().at(&name))));
        }
        spawn_local(async move {
            let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string());
            with(&weak, |instance| {
                instance
                    .dispatch(Action::OpenFile(OpenedFile { name, text: text.unwrap_or_default() }))
            });
        });
        Ok(())
    }
}

pub fn chosen(instance: &Rc<Instance>, picker: &HtmlInputElement) -> Js {
    let opened = instance.open_first(picker.files());
    // So that choosing the same file again is a change too.
    picker.set_value("");
    opened
}

/// Handles both `dragover`, which must be cancelled to allow a drop, and `drop`.
pub fn drag(instance: &Rc<Instance>, event: &Event) -> Js {
    let transfer = event.unchecked_ref::<DragEvent>().data_transfer();
    let Some(transfer) = transfer.filter(|transfer| transfer.types().includes(&"Files".into(), 0))
    else {
        return Ok(());
    };
    event.prevent_default();
    // A lesson around this game must not open the file as well.
    event.stop_propagation();
    if event.type_() == "drop" { instance.open_first(transfer.files()) } else { Ok(()) }
}

pub fn download(name: &str, text: &str) -> Js {
    let url =
        Url::create_object_url_with_blob(&Blob::new_with_str_sequence(&Array::of1(&text.into()))?)?;
    offer(name, &url)?;
    Url::revoke_object_url(&url)
}

pub fn offer(name: &str, url: &str) -> Js {
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", url)?;
    link.set_attribute("download", name)?;
    link.click();
    Ok(())
}
