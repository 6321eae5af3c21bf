//! Lists every name and construct that a file uses, and the names that it defines.

use proc_macro2::{Span, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{
    parse::Parser,
    punctuated::Punctuated,
    visit::{self, Visit},
};

use super::{Kind, Own, Use};

pub(super) struct Scan<'a> {
    pub own: &'a mut Own,
    pub uses: Vec<Use>,
}

fn plain(name: &syn::Ident) -> String {
    name.to_string().trim_start_matches("r#").to_owned()
}

impl Scan<'_> {
    fn note(&mut self, name: impl Into<String>, span: Span, kind: Kind) {
        self.uses.push(Use { name: name.into(), line: span.start().line, kind });
    }

    /// A file or a macro's arguments: as items, expressions or statements, else token by token.
    pub fn tokens(&mut self, tokens: TokenStream) {
        if let Ok(file) = syn::parse2::<syn::File>(tokens.clone()) {
            if !is_for_tests(&file.attrs) {
                self.visit_file(&file);
            }
        } else if let Ok(list) =
            Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated.parse2(tokens.clone())
        {
            list.iter().for_each(|expression| self.visit_expr(expression));
        } else if let Ok(statements) = syn::Block::parse_within.parse2(tokens.clone()) {
            statements.iter().for_each(|statement| self.visit_stmt(statement));
        } else {
            self.loose_tokens(&tokens.into_iter().collect::<Vec<_>>());
        }
    }

    fn loose_tokens(&mut self, tokens: &[TokenTree]) {
        let is = |at: usize, c: char| matches!(tokens.get(at), Some(TokenTree::Punct(punct)) if punct.as_char() == c);
        for (at, token) in tokens.iter().enumerate() {
            let TokenTree::Ident(word) = token else {
                if let TokenTree::Group(group) = token {
                    self.loose_tokens(&group.stream().into_iter().collect::<Vec<_>>());
                }
                continue;
            };
            let (name, before) = (plain(word), at.wrapping_sub(1));
            let is_called = is(at + 1, ':') || matches!(tokens.get(at + 1), Some(TokenTree::Group(_)));
            let has_in =
                || tokens[at..].iter().any(|token| matches!(token, TokenTree::Ident(word) if word == "in"));
            match name.as_str() {
                _ if is(before, '$') => {}
                "unsafe" | "while" | "loop" => self.note(name, word.span(), Kind::Keyword),
                "for" if has_in() => self.note(name, word.span(), Kind::Keyword),
                "for" => {}
                _ if is(at + 1, '!') && !is(at + 2, '=') => self.note(name + "!", word.span(), Kind::Macro),
                _ if is_called && is(before, '.') && !is(before.wrapping_sub(1), '.') => {
                    self.note(name, word.span(), Kind::Method);
                }
                _ if is(before, ':') && is(before.wrapping_sub(1), ':') => {
                    self.note(name, word.span(), Kind::Method)
                }
                _ if is_called => self.note(name, word.span(), Kind::Bare),
                _ => {}
            }
        }
    }

    fn use_tree(&mut self, tree: &syn::UseTree, first: Option<&syn::Ident>) {
        let name = match tree {
            syn::UseTree::Path(path) => {
                self.use_tree(&path.tree, first.or(Some(&path.ident)));
                &path.ident
            }
            syn::UseTree::Name(name) => &name.ident,
            syn::UseTree::Rename(renamed) => &renamed.ident,
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.use_tree(tree, first));
            }
            syn::UseTree::Glob(_) => return,
        };
        // An import does not say whether it is a macro's.
        for suffix in ["", "!"] {
            let kind = first.map_or(Kind::Bare, |first| Kind::Under(plain(first)));
            if suffix.is_empty() || matches!(tree, syn::UseTree::Rename(_)) {
                self.note(plain(name) + suffix, name.span(), kind);
            }
        }
    }

    /// The keywords that come before an item's name or body.
    fn unsafe_in_header(&mut self, item: &impl ToTokens) {
        for token in item.to_token_stream() {
            if matches!(&token, TokenTree::Ident(word) if word == "unsafe") {
                self.note("unsafe", token.span(), Kind::Keyword);
            }
        }
    }
}

impl<'ast> Visit<'ast> for Scan<'_> {
    fn visit_item(&mut self, item: &'ast syn::Item) {
        let leading = |input: syn::parse::ParseStream| {
            Ok((input.call(syn::Attribute::parse_outer)?, input.parse::<TokenStream>()?))
        };
        if leading.parse2(item.to_token_stream()).is_ok_and(|(attributes, _)| is_for_tests(&attributes)) {
            return;
        }
        match item {
            syn::Item::Fn(it) => self.own.values.extend([plain(&it.sig.ident)]),
            syn::Item::Const(it) => self.own.values.extend([plain(&it.ident)]),
            syn::Item::Static(it) => self.own.values.extend([plain(&it.ident)]),
            syn::Item::Macro(it) => self.own.values.extend(it.ident.as_ref().map(|name| plain(name) + "!")),
            syn::Item::Struct(it) => self.own.scopes.extend([plain(&it.ident)]),
            syn::Item::Enum(it) => {
                self.own.scopes.extend(it.variants.iter().map(|it| &it.ident).chain([&it.ident]).map(plain))
            }
            syn::Item::Trait(it) => self.own.scopes.extend([plain(&it.ident)]),
            syn::Item::Mod(it) => self.own.scopes.extend([plain(&it.ident)]),
            syn::Item::Use(it) => self.use_tree(&it.tree, None),
            syn::Item::Verbatim(tokens) => self.loose_tokens(&tokens.clone().into_iter().collect::<Vec<_>>()),
            _ => {}
        }
        self.unsafe_in_header(item);
        visit::visit_item(self, item);
    }

    fn visit_impl_item_fn(&mut self, method: &'ast syn::ImplItemFn) {
        if !is_for_tests(&method.attrs) {
            self.own.methods.insert(plain(&method.sig.ident));
            self.unsafe_in_header(&method.sig);
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_trait_item_fn(&mut self, method: &'ast syn::TraitItemFn) {
        self.own.methods.insert(plain(&method.sig.ident));
        self.unsafe_in_header(&method.sig);
        visit::visit_trait_item_fn(self, method);
    }

    fn visit_pat_ident(&mut self, binding: &'ast syn::PatIdent) {
        self.own.values.insert(plain(&binding.ident));
        visit::visit_pat_ident(self, binding);
    }

    fn visit_attribute(&mut self, _: &'ast syn::Attribute) {}

    fn visit_expr(&mut self, expression: &'ast syn::Expr) {
        match expression {
            syn::Expr::Unsafe(it) => self.note("unsafe", it.unsafe_token.span, Kind::Keyword),
            syn::Expr::ForLoop(it) => self.note("for", it.for_token.span, Kind::Keyword),
            syn::Expr::While(it) => self.note("while", it.while_token.span, Kind::Keyword),
            syn::Expr::Loop(it) => self.note("loop", it.loop_token.span, Kind::Keyword),
            syn::Expr::MethodCall(it) => self.note(plain(&it.method), it.method.span(), Kind::Method),
            // In `<[T]>::sort`, the path is the last name alone.
            syn::Expr::Path(syn::ExprPath { qself: Some(_), path, .. }) => {
                path.segments
                    .last()
                    .inspect(|last| self.note(plain(&last.ident), last.ident.span(), Kind::Method));
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }

    fn visit_path(&mut self, path: &'ast syn::Path) {
        for (at, segment) in path.segments.iter().enumerate() {
            let kind = if at == 0 { Kind::Bare } else { Kind::Under(plain(&path.segments[0].ident)) };
            self.note(plain(&segment.ident), segment.ident.span(), kind);
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'ast syn::Macro) {
        if let Some(last) = call.path.segments.last() {
            self.note(plain(&last.ident) + "!", last.ident.span(), Kind::Macro);
        }
        self.tokens(call.tokens.clone());
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let written = attribute.meta.to_token_stream().to_string().replace(' ', "");
        written == "test" || written == "cfg(test)" || written.starts_with("cfg(all(test,")
    })
}
