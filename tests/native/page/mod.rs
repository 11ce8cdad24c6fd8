//! The whole interface, run natively.

mod editors;
mod experiments;
mod hex;
mod lab;
mod lessons;
mod one_home;
mod rewind;
mod snake;
mod views;
mod wandering;
