//! Drives the binary on temporary projects. One test program, so that it is linked once.

mod doctor;
mod support;
