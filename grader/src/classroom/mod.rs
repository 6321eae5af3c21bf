//! Grades a whole class: from the platform's download to marks.

pub mod decimal;
pub mod overview;
pub mod results;
pub mod similarity;
