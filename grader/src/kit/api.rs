//! What a crate offers: its items and their signatures, read from its source.
//!
//! Only syntax is read, so that it also works on code that does not compile. Macros and re-exports can
//! add items that are not seen, and `uncertain` then says so.

use std::collections::BTreeMap;

use syn::{parse::Parser, punctuated::Punctuated, spanned::Spanned};

use super::{Parameter, Type, types::NUMBER_TYPES};
use crate::rust::syntax::{self, Unparsed};

#[derive(Debug, Clone, Default)]
pub struct Api {
    pub items: Vec<Item>,
    /// Macros, re-exports or conditions may give it other items than these.
    pub uncertain: bool,
    /// Type aliases and constants that can stand in a parameter's type.
    aliases: BTreeMap<String, Type>,
    lengths: BTreeMap<String, usize>,
}

#[derive(Debug, Clone)]
pub struct Item {
    pub name: String,
    /// The type, for a method or for the implementation of a trait.
    pub owner: Option<String>,
    pub public: bool,
    /// As written, on one line: `pub fn f(x: u8) -> u8`, `pub struct Pile`.
    pub signature: String,
    /// For a function. The error is the first type that cannot be passed as data.
    pub parameters: Option<Result<Vec<Parameter>, String>>,
    /// For a function whose result is of a type that tests can state exactly.
    pub returns: Option<Type>,
    /// For a struct or an enum.
    pub derives: Vec<String>,
}

impl Item {
    pub fn is_trait(&self) -> bool {
        self.signature.starts_with("pub trait ")
    }
}

impl Api {
    pub fn of(source: &str) -> Result<Self, Unparsed> {
        syntax::with_file(source, |file| {
            let mut api = Self::default();
            // Twice, for an alias that names a later one.
            for item in file.items.iter().chain(&file.items) {
                api.learn_name(item);
            }
            // To give an item's span, `syn` goes through all its tokens, so most files are spared that.
            let has_conditions = source.contains("#[cfg");
            for item in &file.items {
                let conditional = has_conditions
                    && source.get(item.span().byte_range()).is_some_and(|text| text.contains("#[cfg"));
                api.uncertain |=
                    conditional && !matches!(item, syn::Item::Mod(module) if !is_public(&module.vis));
                api.add(item, source);
            }
            api
        })
    }

    /// The item of that name at the crate's root.
    pub fn top_level(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.owner.is_none() && item.name == name)
    }

    /// Takes from a hand-written stub each signature that asks for the same data as this one, such
    /// as `&Vec<u8>` for `&[u8]`, or that says what this one leaves generic.
    pub fn refined_by(mut self, stub: &Api) -> Self {
        for theirs in stub.items.iter().filter(|item| item.public && item.owner.is_none()) {
            let Some(Ok(wanted)) = &theirs.parameters else { continue };
            let Some(own) =
                self.items.iter_mut().find(|item| item.owner.is_none() && item.name == theirs.name)
            else {
                self.items.extend(self.uncertain.then(|| theirs.clone()));
                continue;
            };
            let is_refinement = match &own.parameters {
                Some(Ok(own)) => !have_same_types(own, wanted) && hold_same_data(own, wanted),
                _ => true,
            };
            if is_refinement {
                own.signature = theirs.signature.clone();
                own.parameters = theirs.parameters.clone();
            }
        }
        self
    }

    /// Reads a list such as `mut valeurs: Vec<i32>, k: usize`. The error is the part at fault.
    pub fn parameters(&self, list: &str) -> Result<Vec<Parameter>, String> {
        let parse = |tokens| {
            let inputs = Punctuated::<syn::FnArg, syn::Token![,]>::parse_terminated.parse2(tokens);
            self.decodable(&inputs.map_err(|_| list.to_owned())?, list)
        };
        syntax::with_tokens(list, parse).unwrap_or_else(|_| Err(list.to_owned()))
    }

    fn learn_name(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Type(alias) => {
                self.aliases.extend(self.data_type(&alias.ty).map(|of| (alias.ident.to_string(), of)))
            }
            syn::Item::Const(constant) => {
                self.lengths.extend(self.length(&constant.expr).map(|n| (constant.ident.to_string(), n)))
            }
            _ => {}
        }
    }

    fn add(&mut self, item: &syn::Item, source: &str) {
        let (visibility, keyword, name) = match item {
            syn::Item::Fn(function) => return self.add_function(&function.vis, &function.sig, None, source),
            syn::Item::Impl(block) => return self.add_impl(block, source),
            syn::Item::Struct(it) => (&it.vis, "struct", &it.ident),
            syn::Item::Enum(it) => (&it.vis, "enum", &it.ident),
            syn::Item::Trait(it) => (&it.vis, "trait", &it.ident),
            syn::Item::Type(it) => (&it.vis, "type", &it.ident),
            syn::Item::Const(it) => (&it.vis, "const", &it.ident),
            syn::Item::Static(it) => (&it.vis, "static", &it.ident),
            syn::Item::Mod(it) => (&it.vis, "mod", &it.ident),
            syn::Item::Use(it) => return self.uncertain |= is_public(&it.vis),
            _ => return self.uncertain = true,
        };
        self.items.push(Item {
            name: name.to_string(),
            owner: None,
            public: is_public(visibility),
            signature: format!("pub {keyword} {name}"),
            parameters: None,
            returns: None,
            derives: derives(item),
        });
    }

    fn add_impl(&mut self, block: &syn::ItemImpl, source: &str) {
        let syn::Type::Path(path) = &*block.self_ty else { return };
        let owner = path.path.segments.last().map(|segment| segment.ident.to_string());
        if let Some((implemented, _)) = &block.trait_ {
            let name = quote(implemented, source);
            let signature = format!("impl {name} for {}", quote(path, source));
            return self.items.push(Item {
                name,
                owner,
                public: true,
                signature,
                parameters: None,
                returns: None,
                derives: Vec::new(),
            });
        }
        for item in &block.items {
            if let syn::ImplItem::Fn(method) = item {
                self.add_function(&method.vis, &method.sig, owner.clone(), source);
            }
        }
    }

    fn add_function(
        &mut self,
        visibility: &syn::Visibility,
        signature: &syn::Signature,
        owner: Option<String>,
        source: &str,
    ) {
        self.items.push(Item {
            name: signature.ident.to_string(),
            owner,
            public: is_public(visibility),
            signature: format!("pub {}", quote(signature, source)),
            parameters: Some(self.decodable(&signature.inputs, source)),
            returns: match &signature.output {
                syn::ReturnType::Type(_, returned) => self.data_type(returned),
                syn::ReturnType::Default => None,
            },
            derives: Vec::new(),
        });
    }

    fn decodable(
        &self,
        inputs: &Punctuated<syn::FnArg, syn::Token![,]>,
        source: &str,
    ) -> Result<Vec<Parameter>, String> {
        let parameter = |input: &syn::FnArg| match input {
            syn::FnArg::Typed(typed) => match self.data_type(&typed.ty) {
                Some(of) => Ok(Parameter { pattern: quote(&typed.pat, source), of }),
                None => Err(quote(&typed.ty, source)),
            },
            syn::FnArg::Receiver(_) => Err("self".to_owned()),
        };
        inputs.iter().map(parameter).collect()
    }

    fn data_type(&self, written: &syn::Type) -> Option<Type> {
        let inner = |written| self.data_type(written).map(Box::new);
        Some(match written {
            syn::Type::Paren(parenthesised) => self.data_type(&parenthesised.elem)?,
            syn::Type::Reference(it) => {
                Type::Reference { mutable: it.mutability.is_some(), to: inner(&it.elem)? }
            }
            syn::Type::Slice(it) => Type::Slice(inner(&it.elem)?),
            syn::Type::Array(it) => Type::Array(inner(&it.elem)?, self.length(&it.len)?),
            syn::Type::Tuple(it) if it.elems.len() <= 12 => {
                Type::Tuple(it.elems.iter().map(|item| self.data_type(item)).collect::<Option<_>>()?)
            }
            syn::Type::Path(it) => self.named_type(it.path.segments.last()?)?,
            _ => return None,
        })
    }

    fn named_type(&self, segment: &syn::PathSegment) -> Option<Type> {
        let mut arguments = Vec::new();
        if let syn::PathArguments::AngleBracketed(generic) = &segment.arguments {
            for argument in &generic.args {
                if let syn::GenericArgument::Type(argument) = argument {
                    arguments.push(Box::new(self.data_type(argument)?));
                }
            }
        }
        let name = segment.ident.to_string();
        let among = |names: &[&'static str]| names.iter().copied().find(|known| *known == name);
        Some(match (name.as_str(), arguments.as_slice()) {
            (name, _) if self.aliases.contains_key(name) => self.aliases[name].clone(),
            ("bool", []) => Type::Bool,
            ("char", []) => Type::Char,
            ("str", []) => Type::Str,
            ("String", []) => Type::String,
            (_, []) => Type::Number(among(NUMBER_TYPES)?),
            ("Option", [inner]) => Type::Option(inner.clone()),
            (_, [item]) => {
                Type::Collection(among(&["Vec", "VecDeque", "HashSet", "BTreeSet"])?, item.clone())
            }
            (_, [keys, values]) => Type::Map(among(&["HashMap", "BTreeMap"])?, keys.clone(), values.clone()),
            _ => return None,
        })
    }

    fn length(&self, written: &syn::Expr) -> Option<usize> {
        match written {
            syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => number.base10_parse().ok(),
            syn::Expr::Path(path) => self.lengths.get(&path.path.get_ident()?.to_string()).copied(),
            _ => None,
        }
    }
}

fn have_same_types(a: &[Parameter], b: &[Parameter]) -> bool {
    a.iter().map(|parameter| &parameter.of).eq(b.iter().map(|parameter| &parameter.of))
}

/// Whether they differ at most by how the data is borrowed.
fn hold_same_data(a: &[Parameter], b: &[Parameter]) -> bool {
    a.iter().map(|parameter| parameter.of.owned()).eq(b.iter().map(|parameter| parameter.of.owned()))
}

fn derives(item: &syn::Item) -> Vec<String> {
    let (syn::Item::Struct(syn::ItemStruct { attrs, .. }) | syn::Item::Enum(syn::ItemEnum { attrs, .. })) =
        item
    else {
        return Vec::new();
    };
    let lists = attrs.iter().filter(|attribute| attribute.path().is_ident("derive"));
    let paths =
        lists.flat_map(|it| it.parse_args_with(Punctuated::<syn::Path, syn::Token![,]>::parse_terminated));
    paths.flatten().filter_map(|path| Some(path.segments.last()?.ident.to_string())).collect()
}

fn is_public(visibility: &syn::Visibility) -> bool {
    matches!(visibility, syn::Visibility::Public(_))
}

/// The node's own text, on one line.
fn quote(node: &impl Spanned, source: &str) -> String {
    let text = source.get(node.span().byte_range()).unwrap_or_default();
    text.split_whitespace().collect::<Vec<_>>().join(" ").replace("( ", "(").replace(", )", ")")
}
