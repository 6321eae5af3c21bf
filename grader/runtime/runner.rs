//! The program that loads a student's library and runs one test in it.

fn main() {
    __grader::serve();
}
