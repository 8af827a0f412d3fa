//! The small changes that the search tries on a shopping list.

use super::line::Wish;
use super::survey::Survey;
use crate::content::Random;
use crate::sim::Mode;

/// Makes one random change. Whatever coins it frees are spent again by instinct, after the last wish.
pub(super) fn vary(wishes: &mut Vec<Wish>, survey: &Survey, random: &mut Random) {
    let (index, other) = (random.below(wishes.len()), random.below(wishes.len()));
    let (Some(&wish), Some(offer)) =
        (wishes.get(index), survey.offers.get(random.below(survey.offers.len())))
    else {
        return;
    };
    let mut change_tower = |change: &dyn Fn(&mut Wish)| {
        wishes.iter_mut().filter(|each| each.site == wish.site).for_each(change);
    };
    match random.below(16) {
        0..=3 => {
            // Moves a tower, or trades places with the one that is there.
            let own = survey.offers.iter().find(|offer| offer.kind == wish.kind);
            let site = own.and_then(|own| own.site(random)).unwrap_or(wish.site);
            if survey.start.tower_at(wish.site).is_none() {
                for each in wishes.iter_mut().filter(|each| each.site == site || each.site == wish.site) {
                    each.site = if each.site == site { wish.site } else { site };
                }
            }
        }
        4 | 5 => {
            let fork = random.below(12) as u8;
            change_tower(&|each| (each.kind, each.fork) = (offer.kind, fork));
        }
        6 => change_tower(&|each| each.fork = each.fork.wrapping_add(1)),
        7 => {
            let mode = Mode::NAMED[random.below(Mode::NAMED.len())].1;
            change_tower(&|each| each.mode = mode);
        }
        8 => {
            // Puts one tower's coins into another.
            let heir = wishes[other];
            wishes.iter_mut().filter(|each| each.site == wish.site).for_each(|each| *each = heir);
        }
        9 => wishes.retain(|each| each.site != wish.site),
        10 => _ = wishes.remove(index),
        11 | 12 => {
            wishes.remove(index);
            wishes.insert(other, wish);
        }
        13 => wishes.insert(index.max(other), wish),
        _ => {
            if let Some(site) = offer.site(random) {
                wishes.insert(index, Wish { site, kind: offer.kind, fork: wish.fork, mode: Mode::First });
            }
        }
    }
}
