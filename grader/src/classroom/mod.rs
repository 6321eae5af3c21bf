//! Grades a whole class: from the platform's download to marks.

pub mod decimal;
pub mod results;
