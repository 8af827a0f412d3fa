//! Tables that fit their width: by wrapping cells if need be, and at last by stacking them.

use super::geometry::Rect;
use super::node::Role;
use super::screen::Screen;
use super::text::TextStyle;
use super::theme::GAP;

const CELL_PADDING: f32 = 5.0;

impl<A: Copy> Screen<A> {
    /// A table. `header` and each of `rows` have their cells separated by tabs. The `marked` row stands out.
    pub fn table(&mut self, label: &str, header: &str, rows: &[String], marked: Option<usize>) {
        self.lay_table(label, header, rows, marked, false);
    }

    /// A table whose columns share its width equally, whatever they hold.
    pub fn even_table(&mut self, label: &str, header: &str, rows: &[String], marked: Option<usize>) {
        self.lay_table(label, header, rows, marked, true);
    }

    fn lay_table(&mut self, label: &str, header: &str, rows: &[String], marked: Option<usize>, even: bool) {
        let plain = TextStyle { size: self.small().size + 1.0, ..self.body() };
        let lines = || {
            std::iter::once((header, self.small().bold())).chain(rows.iter().map(|row| (row.as_str(), plain)))
        };
        let mut bounds = vec![[0.0_f32; 2]; header.split('\t').count()];
        for (line, style) in lines() {
            for (cell, [least, most]) in line.split('\t').zip(&mut bounds) {
                *least = least.max(style.least_width(cell) + 2.0 * CELL_PADDING);
                *most = most.max(style.width(cell) + 2.0 * CELL_PADDING);
            }
        }
        let [least, most] = [0, 1].map(|end| bounds.iter().map(|bound| bound[end]).sum::<f32>());
        let room = self.column.w;
        if least > room {
            return rows.iter().for_each(|row| self.stacked_row(header, row));
        }
        let width = |&[own_least, own_most]: &[f32; 2]| match room >= most {
            _ if even => room / bounds.len() as f32,
            true => own_most * room / most,
            false => own_least + (own_most - own_least) * (room - least) / (most - least),
        };
        let widths: Vec<f32> = bounds.iter().map(width).collect();
        let lines: Vec<(&str, TextStyle)> = lines().collect();

        self.section(Role::Table, label, label, &mut |ui| {
            for (number, &(line, style)) in lines.iter().enumerate() {
                let cells = || line.split('\t').zip(&widths);
                let tallest = cells().map(|(cell, width)| style.height(cell, width - 2.0 * CELL_PADDING));
                let rect = ui.take(tallest.fold(style.leading(), f32::max) + 6.0);
                ui.space(-GAP);
                if marked.is_some_and(|row| row + 1 == number) {
                    ui.canvas.fill(rect, 6.0, ui.theme.gold.faded(0.45));
                }
                ui.canvas.fill(
                    Rect { y: rect.bottom() - 1.0, h: 1.0, ..rect },
                    0.0,
                    ui.theme.line.faded(0.7),
                );
                ui.container(Role::Row, "", "", rect, &mut |ui| {
                    let (mut rest, role) = (rect, if number == 0 { Role::ColumnHeader } else { Role::Cell });
                    for (cell, &width) in cells() {
                        ui.text_in(role, rest.cut_left(width).inset_by(CELL_PADDING, 0.0), style, cell);
                    }
                });
            }
            ui.space(GAP);
        });
    }

    fn stacked_row(&mut self, header: &str, row: &str) {
        let cells = header.split('\t').zip(row.split('\t')).filter(|(_, cell)| !cell.is_empty());
        self.text(&cells.map(|(name, cell)| format!("{name}: {cell}")).collect::<Vec<_>>().join(" · "));
    }
}
