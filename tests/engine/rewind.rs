//! However a moment is reached, it is the same moment.

use std::collections::BTreeMap;

use onepad::content::{Level, Random};
use onepad::run::{Forecast, Moment, Run, SECOND, Speed};
use onepad::sim::{Checksum, Command, Phase};

use crate::generate;
use crate::support::*;

/// A random game played without interruption, with the checksum of each of its moments.
struct Recording {
    level: Level,
    run: Run,
    checksums: BTreeMap<Moment, Checksum>,
}

impl Recording {
    fn new(random: &mut Random) -> Recording {
        let level = generate::level(random);
        let (mut run, mut checksums) = (Run::new(after(&level, &[])), BTreeMap::new());
        loop {
            checksums.insert(run.history().present(), run.game().checksum());
            match run.game().phase() {
                Phase::Won | Phase::Lost => return Recording { level, run, checksums },
                Phase::Running if random.chance(85) => run.advance(1),
                _ => _ = run.command(generate::command(random, run.game())),
            }
        }
    }

    fn any_moment(&self, random: &mut Random) -> Moment {
        *self.checksums.keys().nth(random.below(self.checksums.len())).unwrap()
    }

    fn assert_matches(&self, run: &Run) {
        assert_eq!(Some(&run.game().checksum()), self.checksums.get(&run.history().present()));
    }

    /// Gives the remaining commands to `run`, and expects the recorded end.
    fn play_on(&self, run: &mut Run) {
        for entry in &self.run.history().past()[run.history().present().commands..] {
            run.advance(entry.tick - run.game().now());
            run.command(entry.order.command).unwrap();
        }
        run.advance(u32::MAX);
        assert_eq!(run.game().checksum(), self.run.game().checksum());
        assert_eq!(run.history().chronicle().leaks, self.run.history().chronicle().leaks);
    }
}

fn for_random_games(check: impl Fn(&Recording, &mut Random)) {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        check(&Recording::new(&mut random), &mut random);
    }
}

#[test]
fn frame_timing_speed_and_pauses_do_not_change_the_checksum() {
    for_random_games(|recording, random| {
        let (mut run, mut now) = (recording.run.clone(), 0);
        run.watch();
        while run.history().present() < run.history().end() {
            run.speed = Speed::all().nth(random.below(7)).unwrap();
            if random.chance(5) {
                run.pause();
                run.resume();
            }
            now += random.bits() % [SECOND / 50, SECOND / 5, 3 * SECOND][random.below(3)];
            run.frame(now);
            recording.assert_matches(&run);
        }
    });
}

#[test]
fn seeking_back_and_forth_and_playing_on_matches_uninterrupted_play() {
    for_random_games(|recording, random| {
        let mut run = recording.run.clone();
        for _ in 0..20 {
            let moment = recording.any_moment(random);
            run.seek(moment);
            assert_eq!(run.history().present(), moment);
            recording.assert_matches(&run);
        }
        recording.play_on(&mut run);
    });
}

#[test]
fn undoing_stray_commands_and_playing_on_matches_uninterrupted_play() {
    for_random_games(|recording, random| {
        let mut run = recording.run.clone();
        run.seek(recording.any_moment(random));
        for _ in 0..10 {
            let stray = generate::command(random, run.game());
            if !matches!(stray, Command::StartWave | Command::CallWave) && run.command(stray).is_ok() {
                run.undo();
            }
            recording.assert_matches(&run);
        }
        recording.play_on(&mut run);
    });
}

#[test]
fn saving_loading_and_playing_on_matches_uninterrupted_play() {
    for_random_games(|recording, random| {
        let history = recording.run.history();
        let around_starts =
            history.wave_starts().flat_map(|at| [at, Moment { commands: at.commands + 1, ..at }]);
        for moment in
            around_starts.chain([history.end(), recording.any_moment(random), recording.any_moment(random)])
        {
            let mut run = recording.run.clone();
            run.seek(moment);
            let mut loaded = reloaded(&recording.level, &run);
            assert_eq!(loaded.history().present(), moment);
            recording.play_on(&mut loaded);
        }
    });
}

#[test]
fn a_forecast_equals_what_then_happens() {
    for_random_games(|recording, random| {
        for _ in 0..5 {
            let mut run = recording.run.clone();
            run.seek(recording.any_moment(random));
            let wanted = generate::command(random, run.game());
            let purchase =
                Some(wanted).filter(|_| matches!(wanted, Command::Build(..) | Command::Upgrade(..)));
            let forecast = Forecast::new(run.game(), purchase);
            let possible =
                !run.game().phase().is_over() && purchase.is_none_or(|buy| run.command(buy).is_ok());
            assert_eq!(forecast.is_some(), possible);
            let Some(mut forecast) = forecast else { continue };
            while forecast.outlook().is_none() {
                forecast.work(&mut random.below(500));
            }
            let earlier = run.game().leaks() as usize;
            _ = run.command(Command::StartWave);
            run.advance(u32::MAX);
            let (outlook, leaks) = (forecast.outlook().unwrap(), &run.history().chronicle().leaks[earlier..]);
            assert_eq!((&outlook.leaks[..], outlook.leak_count as usize), (leaks, leaks.len()));
            assert_eq!((outlook.lives, outlook.wave), (run.game().lives(), run.game().waves_started()));
        }
    });
}
