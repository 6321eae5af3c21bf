//! Markdown for the terminal. Code keeps its backticks, so that nothing rests on colour.

use anstyle::Style;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};
use textwrap::core::display_width;

use super::console::{CODE, FAINT, GLUE, PLAIN, STRONG, WIDTH, fold, glued, paint};

pub fn render(markdown: &str) -> String {
    let mut page = Page::default();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => page.start(tag),
            Event::End(tag) => page.end(tag),
            Event::Text(text) if page.in_code => page.pending += &text,
            Event::Text(text) => page.words(page.styles.last().copied().unwrap_or(PLAIN), &text),
            Event::Code(code) => page.words(CODE, &format!("`{code}`")),
            Event::Html(html) | Event::InlineHtml(html) if !html.starts_with("<!--") => {
                page.words(PLAIN, &html)
            }
            Event::SoftBreak => page.pending += " ",
            Event::HardBreak => page.flush(),
            Event::Rule => {
                page.gap();
                page.line(&paint(FAINT, &"─".repeat(page.room())));
            }
            _ => {}
        }
    }
    page.flush();
    page.text
}

#[derive(Default)]
struct Page {
    text: String,
    /// The paragraph, cell or code block being read.
    pending: String,
    in_code: bool,
    styles: Vec<Style>,
    /// What each enclosing item or quotation puts before the next line.
    margins: Vec<String>,
    /// For each enclosing list, the next number if it has any.
    lists: Vec<Option<u64>>,
    links: Vec<String>,
    rows: Vec<Vec<String>>,
}

const QUOTE: &str = "│ ";

impl Page {
    fn start(&mut self, tag: Tag) {
        let style = self.styles.last().copied().unwrap_or(PLAIN);
        match tag {
            Tag::Emphasis => self.styles.push(style.italic()),
            Tag::Strong => self.styles.push(style.bold()),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => self.links.push(dest_url.to_string()),
            Tag::Heading { .. } => {
                self.gap();
                self.styles.push(STRONG);
            }
            Tag::List(first) => {
                if self.lists.is_empty() {
                    self.gap()
                } else {
                    self.flush()
                }
                self.lists.push(first);
            }
            Tag::Item => {
                let number = self.lists.last_mut().and_then(|next| next.replace(next.as_ref()? + 1));
                self.margins.push(number.map_or("• ".to_owned(), |number| format!("{number}. ")));
            }
            Tag::BlockQuote(_) => {
                self.gap();
                self.margins.push(QUOTE.to_owned());
            }
            Tag::CodeBlock(_) => {
                self.gap();
                self.in_code = true;
            }
            Tag::TableHead => {
                self.rows.push(Vec::new());
                self.styles.push(STRONG);
            }
            Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Paragraph | Tag::Table(_) | Tag::HtmlBlock => self.gap(),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::TableHead => drop(self.styles.pop()),
            TagEnd::Link | TagEnd::Image => {
                if let Some(address) = self.links.pop().filter(|address| !self.pending.contains(address)) {
                    self.words(FAINT, &format!(" <{address}>"));
                }
            }
            TagEnd::Heading(level) => {
                let width = display_width(&self.pending).min(self.room());
                self.styles.pop();
                self.flush();
                self.line(&paint(FAINT, &if level == HeadingLevel::H1 { "═" } else { "─" }.repeat(width)));
            }
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.flush();
                self.margins.pop();
            }
            TagEnd::CodeBlock => {
                self.in_code = false;
                let code = std::mem::take(&mut self.pending);
                let widest = code.lines().map(display_width).max().unwrap_or(0);
                let indent = self.room().saturating_sub(widest).min(2);
                code.lines().for_each(|line| self.line(&format!("{:indent$}{}", "", paint(CODE, line))));
            }
            TagEnd::TableCell => {
                let cell = std::mem::take(&mut self.pending);
                self.rows.last_mut().into_iter().for_each(|row| row.push(cell.clone()));
            }
            TagEnd::Table => self.table(),
            _ => self.flush(),
        }
    }

    /// Each word has its own style, so that a line stands alone.
    fn words(&mut self, style: Style, text: &str) {
        let text = glued(&text.replace(['\n', '\t'], " "));
        let painted = |word: &str| if word.is_empty() { String::new() } else { paint(style, word) };
        self.pending += &text.split(' ').map(painted).collect::<Vec<_>>().join(" ");
    }

    fn room(&self) -> usize {
        WIDTH.saturating_sub(display_width(&self.margins.concat())).max(20)
    }

    fn flush(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        if !pending.trim().is_empty() {
            fold(pending.trim(), self.room()).iter().for_each(|line| self.line(line));
        }
    }

    fn gap(&mut self) {
        self.flush();
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text += "\n";
        }
    }

    fn line(&mut self, line: &str) {
        self.text += &format!("{}{}\n", self.margins.concat(), line.trim_end());
        // An item's mark stands on its first line only.
        for margin in self.margins.iter_mut().filter(|margin| *margin != QUOTE) {
            *margin = " ".repeat(display_width(margin));
        }
    }

    fn table(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let widths = column_widths(&rows, self.room().saturating_sub(2));
        for (at, row) in rows.iter().enumerate() {
            let cells: Vec<Vec<String>> =
                row.iter().zip(&widths).map(|(cell, width)| fold(cell, *width)).collect();
            for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let padded = cells.iter().zip(&widths).map(|(cell, width)| {
                    let text = cell.get(line).map_or("", String::as_str);
                    format!("  {text}{}", " ".repeat(width.saturating_sub(display_width(text))))
                });
                self.line(&padded.collect::<String>());
            }
            if at == 0 {
                let rules = widths.iter().map(|width| format!("  {}", "─".repeat(*width)));
                self.line(&paint(FAINT, &rules.collect::<String>()));
            }
        }
    }
}

/// Narrows the widest columns until the table fits, but never below their longest word.
fn column_widths(rows: &[Vec<String>], room: usize) -> Vec<usize> {
    let widest = |measure: fn(&str) -> usize| -> Vec<usize> {
        let of_column =
            |at| rows.iter().filter_map(|row| row.get(at)).map(|cell: &String| measure(cell)).max();
        (0..rows.first().map_or(0, Vec::len)).map(|at| of_column(at).unwrap_or(0).max(1)).collect()
    };
    let mut widths = widest(|cell| display_width(&cell.replace(GLUE, " ")));
    let floors = widest(|cell| cell.split(' ').map(display_width).max().unwrap_or(0));
    while widths.iter().map(|width| width + 2).sum::<usize>() > room + 2
        && let Some(at) =
            (0..widths.len()).filter(|at| widths[*at] > floors[*at]).max_by_key(|at| widths[*at])
    {
        widths[at] -= 1;
    }
    widths
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(markdown: &str) -> String {
        anstream::adapter::strip_str(&render(markdown)).to_string()
    }

    #[test]
    fn structure_shows_without_colour() {
        let markdown = "# Été\nUn *mot*\net `a  b`, [ici](http://x).\n\n3. un\n   - deux\n4. trois\n\n> cité\n\n\
                        ```rust\nf(1)\n```\n|a|bb|\n|-|-|\n|ccc|d|\n";
        let page = "Été\n═══\n\nUn mot et `a  b`, ici <http://x>.\n\n3. un\n   • deux\n4. trois\n\n│ cité\n\n  \
                    f(1)\n\n  a    bb\n  ───  ──\n  ccc  d\n";
        assert_eq!(plain(markdown), page);
    }

    #[test]
    fn long_text_fits_and_loses_nothing() {
        let words = "**mot** ".repeat(60);
        let page = plain(&format!("- {words}\n\n|a|b|\n|-|-|\n|{words}|{words}|\n"));
        assert!(page.lines().all(|line| line.chars().count() <= WIDTH), "{page}");
        assert_eq!(page.matches("mot").count(), 180);
    }

    #[test]
    fn a_statement_cannot_drive_the_terminal() {
        assert!(!render("a\x1b[2J &#27;[2J `\x1b[2J`\n```\n\x1b[2J\n```").contains("\x1b[2J"));
    }
}
