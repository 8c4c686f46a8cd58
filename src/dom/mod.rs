//! The grid's view and events, through web-sys.
//!
//! Nothing here moves the focus or dispatches an event. Either would run the host's listeners,
//! which may call back in while the state is borrowed, so the element's class does both afterwards.

pub mod events;
mod marks;
mod markup;
mod view;

pub use view::View;
