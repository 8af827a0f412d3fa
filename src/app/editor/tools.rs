//! The board tab: the tools to draw with, and the list of roads.

use super::widgets::{caption, icon_button, numbered, picture_tile};
use super::{Editor, EditorAction};
use crate::app::action::Action;
use crate::app::scene::Palette;
use crate::art::{icons, terrain};
use crate::content::{Terrain, limits};
use crate::editor::{Edit, Scope};
use crate::ui::{Color, Screen, Spread, TARGET};

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Road,
    /// Open ground is the eraser.
    Paint(Terrain),
}

const BLOCKS: &str = "Tap or drag to place. No tower can stand there.";
const TOOLS: [(Tool, &str, &str); 7] = [
    (Tool::Road, "Road", "Tap or drag to lead the road on from its keep. Go back along it to shorten it."),
    (Tool::Paint(Terrain::Tree), "Tree", BLOCKS),
    (Tool::Paint(Terrain::Rock), "Rock", BLOCKS),
    (Tool::Paint(Terrain::Water), "Water", "Tap or drag to flood. A road crosses water on a bridge."),
    (Tool::Paint(Terrain::House), "House", BLOCKS),
    (Tool::Paint(Terrain::Pad), "Pad", "Once a board has a pad, towers stand only on pads."),
    (Tool::Paint(Terrain::Open), "Erase", "Drag to clear the ground. Tap a road to end it there."),
];

impl Editor {
    pub(super) fn board_tab(&self, ui: &mut Screen<Action>) {
        if self.document.json().get("field").is_some() {
            ui.text("This level has a field, whose paths and pads are edited in its file.");
        } else {
            self.tools(ui);
            self.roads(ui);
            ui.button("Road coverage", EditorAction::Coverage.into()).switch(self.bench.shows_coverage);
            ui.row(Spread::Fill);
            if self.bench.shows_coverage {
                ui.note(
                    "Each number counts the cells of road that the first tower on offer reaches from there.",
                );
            }
        }
        self.properties(ui, Scope::Board);
    }

    fn tools(&self, ui: &mut Screen<Action>) {
        let (palette, mut advice) = (Palette::of(self.bench.region()), "");
        ui.tiles(TOOLS.len(), TARGET, 56.0, &mut |ui, index, rect| {
            let (tool, name, hint) = TOOLS[index];
            let chosen = tool == self.bench.tool;
            advice = if chosen { hint } else { advice };
            let key = char::from_digit(index as u32 + 1, 10);
            ui.button(name, EditorAction::Tool(tool).into()).caption("").chosen(chosen).shortcut(key);
            let scenery = |kind| (palette.scenery(kind)[0], Some(Color::WHITE));
            let (picture, tint) = match tool {
                Tool::Road => (icons::ROAD, None),
                Tool::Paint(Terrain::Tree) => scenery("tree"),
                Tool::Paint(Terrain::Rock) => scenery("rock"),
                Tool::Paint(Terrain::House) => scenery("landmark"),
                Tool::Paint(Terrain::Water) => (icons::WATER, Some(palette.water)),
                Tool::Paint(Terrain::Pad) => (terrain::PAD, Some(Color::WHITE)),
                Tool::Paint(Terrain::Open) => (icons::ERASE, None),
            };
            picture_tile(ui, rect, picture, tint, name);
        });
        ui.note(advice);
    }

    fn roads(&self, ui: &mut Screen<Action>) {
        let (count, selected) =
            (self.document.json().items_at("board.paths").len(), self.document.selection.road);
        if count == 0 {
            return;
        }
        caption(ui, if count > 1 { "Roads. Each group picks its own, under Waves." } else { "Roads" });
        for road in 0..count {
            ui.button(&numbered("Road", road), EditorAction::Road(road).into()).chosen(road == selected);
        }
        ui.button("New road", EditorAction::Road(count).into())
            .icon(icons::PLUS)
            .chosen(selected == count)
            .unless(count >= limits::PATHS, "There is no room for more.");
        icon_button(ui, "Delete road", icons::TRASH, Edit::RemoveRoad.into());
        ui.row(Spread::Fill);
    }
}
