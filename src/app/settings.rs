//! The settings dialog.

use super::action::{Action, Opening};
use super::context::Context;
use super::dialogs::Dialog;
use crate::art::icons;
use crate::content::Difficulty;
use crate::format::capitalized;
use crate::store::{Motion, Settings, Shortcut};
use crate::ui::{GAP, Role, Screen, Spread, TARGET};

const VOLUME_STEP: u32 = 5;

/// What the controls of the settings do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsAction {
    TextPercent(u32),
    Motion(Motion),
    Difficulty(Difficulty),
    HighContrast,
    FullScreen,
    Mute,
    AutoStart,
    PauseOnLeak,
    EffectsVolume,
    MusicVolume,
    Rebind(Shortcut),
    ResetKeys,
    Export,
}

/// `value` is a slider's.
pub fn act(action: SettingsAction, value: u32, cx: &mut Context) {
    cx.profile.change_settings(&|settings: &mut Settings| match action {
        SettingsAction::TextPercent(percent) => settings.text_percent = percent,
        SettingsAction::Motion(motion) => settings.motion = motion,
        SettingsAction::Difficulty(difficulty) => settings.difficulty = difficulty,
        SettingsAction::HighContrast => settings.high_contrast ^= true,
        SettingsAction::FullScreen => settings.full_screen ^= true,
        SettingsAction::Mute => settings.muted ^= true,
        SettingsAction::AutoStart => settings.auto_start ^= true,
        SettingsAction::PauseOnLeak => settings.pause_on_leak ^= true,
        SettingsAction::EffectsVolume => settings.effects_volume = value * VOLUME_STEP,
        SettingsAction::MusicVolume => settings.music_volume = value * VOLUME_STEP,
        SettingsAction::ResetKeys => settings.reset_keys(),
        SettingsAction::Rebind(_) | SettingsAction::Export => {}
    });
    match action {
        SettingsAction::FullScreen => cx.host.set_full_screen(cx.profile.settings().full_screen),
        SettingsAction::EffectsVolume => cx.audio.play("kill"),
        SettingsAction::Rebind(shortcut) => cx.dialogs.push(Dialog::Rebind(shortcut)),
        SettingsAction::Export => {
            let text = cx.profile.export().pretty();
            cx.export("onepad-profile.json", &text);
        }
        _ => {}
    }
}

/// Adds the mute switch to the row in the making.
pub fn mute_button(ui: &mut Screen<Action>, cx: &Context) {
    let muted = cx.settings().muted;
    ui.button("Mute", Action::Settings(SettingsAction::Mute))
        .only(if muted { icons::MUTE } else { icons::SOUND })
        .chosen(muted);
}

fn switch(ui: &mut Screen<Action>, label: &str, action: SettingsAction, on: bool) {
    ui.button(label, Action::Settings(action)).switch(on);
}

pub fn describe(ui: &mut Screen<Action>, cx: &Context) {
    let settings = cx.settings();
    ui.dialog("Settings", 520.0, Action::Close, &mut |ui| {
        ui.card("Sound", 12.0, &mut |ui| sound(ui, settings));
        ui.card("Display", 12.0, &mut |ui| display(ui, settings));
        ui.card("Play", 12.0, &mut |ui| play(ui, settings));
        ui.card("Your progress", 12.0, &mut progress);
    });
}

fn sound(ui: &mut Screen<Action>, settings: &Settings) {
    let volumes = [
        ("Effects", SettingsAction::EffectsVolume, settings.effects_volume),
        ("Music", SettingsAction::MusicVolume, settings.music_volume),
    ];
    for (name, action, percent) in volumes {
        let (mut line, words) = (ui.take(TARGET), format!("{percent}%"));
        ui.text_in(Role::Text, line.cut_left(ui.body().width("Effects") + GAP), ui.body(), name);
        ui.slider(
            line,
            (&format!("{name} volume"), &words),
            [percent / VOLUME_STEP, 100 / VOLUME_STEP],
            Action::Settings(action),
            &mut |_, _| {},
        );
        ui.space(-GAP / 2.0);
    }
    switch(ui, "Mute", SettingsAction::Mute, settings.muted);
    ui.row(Spread::Fill);
}

fn display(ui: &mut Screen<Action>, settings: &Settings) {
    ui.note("Text size");
    for percent in [100, 125, 150, 200] {
        let (action, caption) =
            (Action::Settings(SettingsAction::TextPercent(percent)), format!("{percent}%"));
        ui.button(&format!("Text size {caption}"), action)
            .caption(&caption)
            .chosen(settings.text_percent == percent);
    }
    ui.row(Spread::Fill);
    ui.note("Motion");
    for (name, motion) in Motion::NAMED {
        let (action, caption) = (Action::Settings(SettingsAction::Motion(motion)), capitalized(name));
        ui.button(&format!("{caption} motion"), action).caption(&caption).chosen(settings.motion == motion);
    }
    ui.row(Spread::Fill);
    switch(ui, "High contrast", SettingsAction::HighContrast, settings.high_contrast);
    switch(ui, "Full screen", SettingsAction::FullScreen, settings.full_screen);
    ui.row(Spread::Fill);
}

fn play(ui: &mut Screen<Action>, settings: &Settings) {
    switch(ui, "Auto-start waves", SettingsAction::AutoStart, settings.auto_start);
    switch(ui, "Pause on a leak", SettingsAction::PauseOnLeak, settings.pause_on_leak);
    ui.button("Change keys", Action::Open(Opening::Help));
    ui.row(Spread::Fill);
}

fn progress(ui: &mut Screen<Action>) {
    ui.note(
        "One file carries your stars, games, levels and settings between the desktop and the \
        browser. Importing adds to what is here.",
    );
    ui.button("Export", Action::Settings(SettingsAction::Export)).icon(icons::DOWNLOAD);
    ui.button("Import", Action::Open(Opening::File)).icon(icons::FOLDER);
    ui.row(Spread::Fill);
}
