//! Turns a request's texts into arguments. Generic code here is compiled with each submission, so
//! it stays small. References are leaked: a test's process is short-lived.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque},
    fmt::Debug,
    hash::Hash,
    str::FromStr,
};

use crate::wire;

/// The arguments left to read, and the result of the current case.
pub struct Call {
    pub(crate) request: &'static [u8],
    pub(crate) answer: String,
}

impl Call {
    #[inline(never)]
    pub fn answer(&mut self, result: &dyn Debug) {
        self.answer = format!("{result:?}");
    }

    pub(crate) fn text(&mut self) -> &'static str {
        wire::take(&mut self.request).expect("the grader sends whole requests")
    }

    pub(crate) fn parsed<T: FromStr>(&mut self) -> T {
        self.text().parse().ok().expect("the grader checks the type of each argument")
    }
}

pub trait Decode {
    fn decode(call: &mut Call) -> Self;
}

macro_rules! from_text {
    ($($type:ty)*) => {$(
        impl Decode for $type {
            #[inline(never)]
            fn decode(call: &mut Call) -> Self {
                call.parsed()
            }
        }
    )*};
}
from_text!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 bool char String);

impl Decode for &'static str {
    #[inline(never)]
    fn decode(call: &mut Call) -> Self {
        call.text()
    }
}

macro_rules! through {
    ($([$($generics:tt)*] $type:ty = |$value:ident: $source:ty| $convert:expr;)*) => {$(
        impl<$($generics)*> Decode for $type {
            fn decode(call: &mut Call) -> Self {
                let $value = <$source>::decode(call);
                $convert
            }
        }
    )*};
}
through! {
    [] &'static mut str = |text: String| text.leak();
    [T: Decode] &'static T = |value: T| Box::leak(Box::new(value));
    [T: Decode] &'static mut T = |value: T| Box::leak(Box::new(value));
    [T: Decode] &'static [T] = |items: Vec<T>| items.leak();
    [T: Decode] &'static mut [T] = |items: Vec<T>| items.leak();
    [T: Decode] VecDeque<T> = |items: Vec<T>| items.into();
    [T: Decode + Eq + Hash] HashSet<T> = |items: Vec<T>| items.into_iter().collect();
    [T: Decode + Ord] BTreeSet<T> = |items: Vec<T>| items.into_iter().collect();
    [K: Decode + Eq + Hash, V: Decode] HashMap<K, V> = |entries: Vec<(K, V)>| entries.into_iter().collect();
    [K: Decode + Ord, V: Decode] BTreeMap<K, V> = |entries: Vec<(K, V)>| entries.into_iter().collect();
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(call: &mut Call) -> Self {
        let count = usize::decode(call);
        let mut items = Vec::with_capacity(count);
        while items.len() < count {
            items.push(T::decode(call));
        }
        items
    }
}

impl<T: Decode> Decode for Option<T> {
    fn decode(call: &mut Call) -> Self {
        if usize::decode(call) == 0 { None } else { Some(T::decode(call)) }
    }
}

impl<T: Decode, const N: usize> Decode for [T; N] {
    fn decode(call: &mut Call) -> Self {
        usize::decode(call);
        std::array::from_fn(|_| T::decode(call))
    }
}

impl Decode for () {
    fn decode(call: &mut Call) {
        usize::decode(call);
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        impl<$first: Decode, $($rest: Decode),*> Decode for ($first, $($rest),*) {
            fn decode(call: &mut Call) -> Self {
                usize::decode(call);
                ($first::decode(call), $($rest::decode(call)),*)
            }
        }
        tuples!($($rest)*);
    };
}
tuples!(A B C D E F G H I J K L);
