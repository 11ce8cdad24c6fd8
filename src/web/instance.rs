//! One mounted element: its app, and the loop that keeps the screen up with it.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{
    CssStyleSheet, HtmlCanvasElement, HtmlElement, ShadowRoot, ShadowRootInit, ShadowRootMode,
};

use super::code::CodeEditors;
use super::dom::Dom;
use super::handles::Watch;
use super::paint::Painter;
use super::pointer::Presses;
use super::scorm::Reporter;
use super::unseen::Pump;
use super::{Js, document, input, log_failure, surroundings};
use crate::phrase;
use crate::ui::{Action, App, Picture, Readout, STYLES};

pub struct Instance {
    pub host: HtmlElement,
    pub shadow: ShadowRoot,
    pub app: RefCell<App>,
    pub dom: RefCell<Dom>,
    /// Focus left something inside. By the next frame it is known whether it left the game.
    pub may_have_lost_focus: Cell<bool>,
    /// Runs for a moment after the address has been rewritten.
    pub address_timer: RefCell<Option<Timeout>>,
    pub presses: Presses,
    pub sandboxes: RefCell<Vec<super::python::Frame>>,
    pub pump: OnceCell<Pump>,
    pub code_editors: CodeEditors,
    pub reporter: Reporter,
    painter: RefCell<Painter>,
    is_on_screen: Cell<bool>,
    frame: RefCell<Option<AnimationFrame>>,
    last_frame_ms: Cell<Option<f64>>,
    subscriptions: OnceCell<(Vec<EventListener>, Watch)>,
}

impl Instance {
    pub fn mount(host: HtmlElement) -> Js<Rc<Self>> {
        let shadow = match host.shadow_root() {
            Some(shadow) => shadow,
            None => styled_shadow(&host)?,
        };
        let mut around = surroundings::host(&host);
        let mut reporter = Reporter::begin(&mut around);
        let mut app = App::new(surroundings::registry(), around, surroundings::settings(&host));
        match reporter.session.get_mut() {
            Some(session) => session.watch(&app),
            None if app.page.host.is_package => {
                app.page.notice = Some(phrase!("platform-not-found"))
            }
            None => {}
        }
        let instance = Rc::new(Self {
            dom: RefCell::new(Dom::new(&shadow, app.view())?),
            app: RefCell::new(app),
            host,
            shadow,
            may_have_lost_focus: Cell::new(false),
            address_timer: RefCell::new(None),
            presses: Presses::default(),
            sandboxes: RefCell::default(),
            pump: OnceCell::new(),
            code_editors: CodeEditors::default(),
            reporter,
            painter: RefCell::default(),
            is_on_screen: Cell::new(false),
            frame: RefCell::new(None),
            last_frame_ms: Cell::new(None),
            subscriptions: OnceCell::new(),
        });
        let (sized, seen) = (Rc::downgrade(&instance), Rc::downgrade(&instance));
        let watch = Watch::new(
            &instance.host,
            move || with(&sized, |instance| instance.paint()),
            move |is_on_screen| with(&seen, |instance| instance.come_into_view(is_on_screen)),
        )?;
        instance.subscriptions.get_or_init(|| (input::listen(&instance), watch));
        let pump = Pump::new(&instance)?;
        instance.pump.get_or_init(|| pump);
        instance.go_on_unseen()?;

        // A frame in somebody's page must not take the keys unasked.
        if surroundings::is_standalone(&instance.host) && !surroundings::is_framed() {
            instance.focus_board(false)?;
            // An element in a course page finds this out only when it first saves a work.
            instance.ask_about_storage(web_sys::StorageManager::persisted);
        }
        Ok(instance)
    }

    pub fn dispatch(self: &Rc<Self>, action: Action) -> Js {
        self.app.borrow_mut().update(action);
        self.refresh()
    }

    /// Brings the page up to date with the app. No borrow is held while effects run, because a
    /// host page that hears of one may call straight back.
    pub fn refresh(self: &Rc<Self>) -> Js {
        self.update_page()?;
        log_failure(self.update_code());
        self.request_frame();
        let outcome = self.carry_out_effects();
        self.update_address();
        self.keep_platform_informed();
        outcome
    }

    pub fn carry_out_effects(self: &Rc<Self>) -> Js {
        let effects = self.app.borrow_mut().take_effects();
        // A sandbox would wait for ever for a request that an earlier failure had skipped.
        effects.into_iter().map(|effect| self.carry_out(effect)).fold(Ok(()), Result::and)
    }

    fn update_page(&self) -> Js {
        let had_focus = self.shadow.active_element().is_some();
        let page = self.app.borrow().view();
        self.dom.borrow_mut().update(page)?;
        if had_focus && self.shadow.active_element().is_none() {
            // The focused control has gone, as the Play button does.
            self.focus_board(false)?;
        }
        let app = self.app.borrow();
        // A swipe steers from now on, so a lesson's figure could no longer be scrolled to.
        if app.is_steered()
            && self.host.get_attribute("data-state").is_none_or(|it| it != app.state())
        {
            self.host.closest(".lessons figure")?.iter().for_each(super::effects::reveal);
        }
        self.host.set_attribute("data-state", app.state())?;
        self.host.toggle_attribute_with_force("data-document", app.is_document())?;
        let Readout { tick, checksum, .. } = app.readout();
        self.host.set_attribute("data-tick", &tick.to_string())?;
        checksum.map_or(Ok(()), |checksum| {
            self.host.set_attribute("data-checksum", &checksum.to_string())
        })
    }

    fn come_into_view(self: &Rc<Self>, is_on_screen: bool) -> Js {
        if self.is_on_screen.replace(is_on_screen) && !is_on_screen {
            self.frame.take();
            self.last_frame_ms.take();
            return self.dispatch(Action::LoseFocus);
        }
        self.request_frame();
        Ok(())
    }

    pub fn request_frame(self: &Rc<Self>) {
        log_failure(self.go_on_unseen());
        if self.is_on_screen.get() && self.frame.borrow().is_none() {
            let weak = Rc::downgrade(self);
            let frame =
                request_animation_frame(move |now| with(&weak, |instance| instance.on_frame(now)));
            self.frame.replace(Some(frame));
        }
    }

    fn on_frame(self: &Rc<Self>, now_ms: f64) -> Js {
        let has_focus =
            || Js::Ok(document().has_focus()? && self.shadow.active_element().is_some());
        if self.may_have_lost_focus.take() && !has_focus()? {
            self.dispatch(Action::LoseFocus)?;
        }
        let elapsed_ms = self.last_frame_ms.get().map_or(0.0, |last_ms| now_ms - last_ms);
        let has_changed = self.app.borrow_mut().advance(elapsed_ms);
        self.frame.take();
        let is_animated = self.app.borrow().is_animated();
        self.last_frame_ms.set(is_animated.then_some(now_ms));
        if is_animated {
            self.request_frame();
        }
        // Painting asks for the canvas's size. After a change to the page, that would force a layout.
        let painted = self.paint();
        if has_changed { self.refresh() } else { self.carry_out_effects() }.and(painted)
    }

    pub fn paint(&self) -> Js {
        if self.is_on_screen.get() { self.paint_in_theme() } else { Ok(()) }
    }

    pub fn paint_in_theme(&self) -> Js {
        let is_light = self.app.borrow().has_light_board();
        self.paint_as(if is_light { Picture::on_paper } else { std::convert::identity })
    }

    /// Paints every canvas with its picture recoloured, even if the game is out of view.
    pub fn paint_as(&self, recoloured: fn(Picture) -> Picture) -> Js {
        let pictures = Vec::from_iter(self.app.borrow().pictures().into_iter().map(recoloured));
        let mut painter = self.painter.borrow_mut();
        self.canvases()?
            .iter()
            .zip(&pictures)
            .try_for_each(|(canvas, picture)| painter.paint(canvas, picture))
    }

    /// Returns the picture that is painted on this canvas.
    pub fn picture_on(&self, canvas: &web_sys::Element) -> Js<Picture> {
        let mut painted = self.canvases()?.into_iter().zip(self.app.borrow().pictures());
        Ok(painted.find(|it| it.0.is_same_node(Some(canvas))).ok_or("no board")?.1)
    }

    fn canvases(&self) -> Js<Vec<HtmlCanvasElement>> {
        let found = self.shadow.query_selector_all("canvas")?;
        Ok((0..found.length())
            .filter_map(|index| found.get(index))
            .map(JsCast::unchecked_into)
            .collect())
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        self.shadow.set_text_content(None);
    }
}

/// Callbacks hold an instance weakly, so that they do not keep a removed one alive.
pub fn with(instance: &Weak<Instance>, work: impl FnOnce(&Rc<Instance>) -> Js) {
    if let Some(instance) = instance.upgrade() {
        log_failure(work(&instance));
    }
}

/// Makes the shadow root. It uses a constructed style sheet, since a Content-Security-Policy may
/// forbid a `<style>` element.
fn styled_shadow(host: &HtmlElement) -> Js<ShadowRoot> {
    let shadow = host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?;
    let sheet = CssStyleSheet::new()?;
    sheet.replace_sync(STYLES)?;
    Reflect::set(&shadow, &"adoptedStyleSheets".into(), &Array::of1(&sheet))?;
    Ok(shadow)
}
