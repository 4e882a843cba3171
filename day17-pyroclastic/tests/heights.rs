//! Heights, landings and periods, against known values and the oracle.

mod oracle;

use std::time::{Duration, Instant};

use day17_pyroclastic::{EXAMPLE, Front, Jets, MAX_ROCKS, Tower, generate};
use fastrand::Rng;

const PART_2: u64 = 1_000_000_000_000;
const BOTTOMLESS: [(&str, u64, u64); 8] = [
    (">><><><>>><<", 3774, 1866666666666),
    ("<>><>><<>>><<", 3438, 1700000000000),
    ("><><><<>>><>><", 2630, 1300000000000),
    (">><><<<>>><>>>", 2427, 1200000000000),
    ("<<><>>><><><><>", 3435, 1699999999998),
    ("><><<<>>><><>><<", 3637, 1799999999997),
    ("><><><><>>>>><><<", 2834, 1400000000002),
    (">><><><><><>>>><<", 3105, 1533333333337),
];

fn tower(jets: &str) -> Tower {
    Tower::new(Jets::parse(jets).unwrap())
}

fn answers(jets: &str) -> [u64; 2] {
    let mut tower = tower(jets);
    [2022, PART_2].map(|rocks| tower.height_after(rocks).unwrap())
}

/// Checks each rock up to `more` past the proof, so that the last ones are all extrapolated.
fn check_past_the_proof(jets: &str, more: u64) {
    let mut tower = tower(jets);
    let proof = tower.period().unwrap().proved_on;
    for (rocks_before, expected) in
        (0..proof.start + 2 * proof.length + more).zip(oracle::rocks(jets))
    {
        let landing = tower.landing(rocks_before).unwrap();
        assert_eq!(
            (landing.rock.column, landing.rock.row, landing.first_jet, landing.height),
            (
                expected.column,
                expected.row,
                expected.first_jet % tower.jets().unit(),
                expected.height
            ),
            "rock {rocks_before} of {jets}"
        );
        assert_eq!(
            tower.height_after(rocks_before + 1),
            Ok(expected.height),
            "rock {rocks_before} of {jets}"
        );
    }
}

#[test]
fn the_example() {
    assert_eq!(answers(EXAMPLE), [3068, 1514285714288]);
    let period = tower(EXAMPLE).period().unwrap();
    assert_eq!((period.rocks.start, period.rocks.length, period.rows), (15, 35, 53));
}

#[test]
fn no_rock_too_many_or_too_few_after_skipping_periods() {
    let heights: Vec<u64> =
        oracle::rocks(EXAMPLE.trim()).take(200).map(|rested| rested.height).collect();
    for rocks in 101..=170 {
        let laps = PART_2 / 35;
        assert_eq!(
            tower(EXAMPLE).height_after(rocks + 35 * laps),
            Ok(heights[rocks as usize - 1] + 53 * laps)
        );
    }
}

#[test]
fn counts_and_heights_are_64_bits_whatever_the_size_of_usize() {
    let height: u64 = tower(">").height_after(PART_2).unwrap();
    assert_eq!(height, 2_600_000_000_000);
    assert_eq!(tower(">").height_after(1 << 32), Ok(11_166_914_968));
    assert_eq!(tower(">").height_after(MAX_ROCKS), Ok(2_600_000_000_000_000_000));
    assert_eq!(tower(">").height_after(0), Ok(0));
    assert_eq!(
        tower(">").height_after(MAX_ROCKS + 1).unwrap_err().to_string(),
        "too many rocks\nhelp: the limit is 10^18"
    );
}

#[test]
fn wells_that_close_or_refill_are_not_taken_for_bottomless() {
    for (jets, expected) in [
        ("<<>><<>>><<><>>>", [2858, 1400000000026]),
        ("><<>><><>><<><>", [3693, 1822222222232]),
        ("<<><>><><><>>>>", [3471, 1719999999993]),
        ("<><>><><><>>>><", [3422, 1693975903610]),
    ] {
        assert_eq!(answers(jets), expected, "{jets}");
        assert_eq!(tower(jets).period().unwrap().fronts.len(), 1, "{jets}");
    }
}

#[test]
fn bottomless_wells() {
    for (jets, part1, part2) in BOTTOMLESS {
        assert_eq!(answers(jets), [part1, part2], "{jets}");
        check_past_the_proof(jets, 500);
    }
    let period = tower(BOTTOMLESS[0].0).period().unwrap();
    assert_eq!(
        (period.rocks.length, period.fronts),
        (15, vec![Front { rocks: 14, rise: 28 }, Front { rocks: 1, rise: 4 }])
    );
}

/// A pattern written out many times, with one jet flipped.
fn flipped(jets: &str, copies: usize, index: usize) -> String {
    let mut jets = jets.repeat(copies);
    jets.replace_range(index..=index, if jets.as_bytes()[index] == b'<' { ">" } else { "<" });
    jets
}

#[test]
fn wells_with_long_laps() {
    assert_eq!(answers(&flipped("><><><>>>><<>><><", 36, 606)), [3129, 1533333333361]);
    assert_eq!(answers(&flipped("<<><>>><><><<>>", 50, 738)), [3435, 1699999999998]);
}

/// Shortcuts cross stretches of 1,024 rows, so only a fall through several of them takes one.
#[test]
fn a_well_deep_enough_for_shortcuts() {
    let jets = flipped("<<><>>><><><<>>", 9, 17);
    let mut tower = tower(&jets);
    let period = tower.period().unwrap();
    assert_eq!(period.fronts.len(), 2);
    let simulated = 0..period.proved_on.start + period.proved_on.length;
    assert!(simulated.map(|rock| tower.landing(rock).unwrap().pushes).max() > Some(5 * 1024));
    check_past_the_proof(&jets, 500);
}

#[test]
#[ignore = "slow without --release"]
fn a_well_of_real_size() {
    assert_eq!(answers(&flipped("<<><>>><><><<>>", 673, 10_083)), [3435, 1699999999998]);
}

/// The family is each well of up to 22 jets, in 2 to 100 copies, with each single jet flipped. All
/// 17 million would take days, so this takes `SAMPLES` of them, drawn with the seed `SEED`.
#[test]
#[ignore = "slow without --release"]
fn flipped_wells_are_proved() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value| value.parse().unwrap());
    let (samples, mut rng) = (setting("SAMPLES", 1000), Rng::with_seed(setting("SEED", 14)));
    let is_well = |jets: &String| tower(jets).period().unwrap().fronts.len() > 1;
    let wells: Vec<String> = short_patterns().filter(is_well).collect();

    let (mut bottomless, mut followed, mut refused) = (0, 0, 0);
    for _ in 0..samples {
        let (well, copies) = (&wells[rng.usize(..wells.len())], rng.usize(2..=100));
        let index = rng.usize(..copies * well.len());
        let (jets, start) = (flipped(well, copies, index), Instant::now());
        let period = tower(&jets).period();
        if period.is_err() || start.elapsed() > Duration::from_secs(1) {
            let outcome = if period.is_err() { "refused" } else { "proved" };
            println!("{well} x {copies}, jet {index}: {outcome} in {:?}", start.elapsed());
        }
        match period {
            Err(_) => refused += 1,
            Ok(period) if period.fronts.len() > 1 => {
                // The oracle steps through every row, so it follows only one well in a hundred.
                if bottomless % 100 == 0 && period.proved_on.length < 30_000 {
                    check_past_the_proof(&jets, 1000);
                    followed += 1;
                }
                bottomless += 1;
            }
            Ok(_) => {}
        }
    }
    println!("of {samples}: {refused} refused, {bottomless} bottomless, {followed} followed");
    assert!(refused * 1000 <= samples);
}

/// This tower has two wells. Now and then a post falls into the deeper one, at intervals that keep
/// growing, so as far as it has been followed it has no period to prove.
#[test]
#[ignore = "slow without --release"]
fn a_tower_with_no_period_gets_an_error() {
    let jets = flipped(">>>><><<<>><>><<<<>", 71, 853);
    let mut tower = tower(&jets);
    assert!(tower.height_after(PART_2).unwrap_err().message.starts_with("no period could be"));
    for (rocks, expected) in (1..=100_000).zip(oracle::rocks(&jets)) {
        assert_eq!(tower.height_after(rocks), Ok(expected.height));
    }
}

#[test]
fn a_pattern_written_many_times_is_the_same_pattern() {
    let (jets, part1, part2) = BOTTOMLESS[0];
    assert_eq!(Jets::parse(&jets.repeat(800)).unwrap().unit(), jets.len());
    assert_eq!(answers(&jets.repeat(800)), [part1, part2]);
    assert_eq!(Jets::parse(&(jets.repeat(799) + &jets[..11] + ">")).unwrap().unit(), 9600);
}

#[test]
fn a_long_repeat_that_ends_is_no_period() {
    check_past_the_proof(&(EXAMPLE.trim().repeat(300) + "<<<<<<>"), 0);
}

#[test]
fn random_patterns_agree_with_the_oracle() {
    let mut rng = Rng::with_seed(17);
    for case in 0..250 {
        let (length, rightward) =
            (rng.usize(1..if case % 10 == 0 { 1500 } else { 140 }), 0.2 + 0.6 * rng.f64());
        check_past_the_proof(&oracle::random(&mut rng, length, rightward), 50);
    }
    check_past_the_proof(generate(1, 10_091).trim(), 50);
}

/// The sums of both answers over all patterns of each length from 1.
const SUMS: [[u64; 2]; 16] = [
    [9704, 4800000000000],
    [18600, 9200000000000],
    [30331, 14999999999999],
    [71956, 35599999999980],
    [124093, 61366666666672],
    [237853, 117600000000064],
    [471921, 233373333333367],
    [940426, 465080952380944],
    [1890234, 935019999999525],
    [3687981, 1824352207791396],
    [7235312, 3580173809519985],
    [13446426, 6649470886597172],
    [27901836, 13801198578637956],
    [50455126, 24935996787959772],
    [107629862, 53230389351471718],
    [216735416, 107190590361286782],
];

fn check_sums(lengths: std::ops::RangeInclusive<u32>) {
    for length in lengths {
        let all = (0..1 << length).map(|number| answers(&oracle::pattern(length, number)));
        assert_eq!(
            all.fold([0, 0], |sum, [one, two]| [sum[0] + one, sum[1] + two]),
            SUMS[length as usize - 1],
            "{length} jets"
        );
    }
}

#[test]
fn all_patterns_up_to_12_jets_add_up() {
    check_sums(1..=12);
}

#[test]
#[ignore = "slow without --release"]
fn all_patterns_up_to_16_jets_add_up() {
    check_sums(1..=16);
}

/// Every pattern of up to 22 jets.
fn short_patterns() -> impl Iterator<Item = String> {
    (1..=22).flat_map(|length| (0..1 << length).map(move |number| oracle::pattern(length, number)))
}

/// Each well among them is also checked rock by rock.
#[test]
#[ignore = "slow without --release"]
fn all_patterns_up_to_22_jets_and_a_million_longer_ones_are_proved() {
    let mut rng = Rng::with_seed(22);
    let long = (0..1_000_000).map(|_| {
        let length = rng.usize(23..=100);
        oracle::random(&mut rng, length, 0.5)
    });
    let mut wells = 0;
    for jets in short_patterns().chain(long) {
        if tower(&jets).period().expect(&jets).fronts.len() > 1 {
            check_past_the_proof(&jets, 1000);
            wells += 1;
        }
    }
    assert_eq!(wells, 190);
}
