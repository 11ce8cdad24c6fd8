//! The whole interface, run natively.

mod challenges;
mod dropped_files;
mod editors;
mod experiments;
mod explanations;
mod figures;
mod forks;
mod hex;
mod lab;
mod limits;
mod one_home;
mod painting;
mod playing;
mod rewind;
mod saved_work;
mod scene_editor;
mod sharing;
mod snake;
mod tree_steps;
mod typing;
mod views;
mod wandering;
