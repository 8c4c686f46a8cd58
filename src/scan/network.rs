//! The networks that read a cell, in whole numbers. scripts/train makes their weights.

use super::sums::{Four, pair};
use std::sync::LazyLock;

/// The side of its input, in pixels.
pub const SIDE: usize = 40;

/// Its classes: blank, nine printed digits, nine written ones, three turns of any digit, anything else,
/// and pencil marks.
pub const CLASSES: usize = 24;
pub const BLANK: usize = 0;
pub const WRITTEN: usize = 9;
pub const TURNED: usize = 18;
pub const OTHER: usize = 22;
pub const NOTED: usize = 23;
/// Its further outputs say whether each kind of a variant's drawing is in the cell.
pub const DRAWINGS: usize = 3;

/// The probability of each class.
pub type Odds = [f32; CLASSES];

pub struct Look {
    pub odds: Odds,
    pub drawings: [f32; DRAWINGS],
}

/// The outputs of each convolution, and whether they are pooled. The first is 5×5 with a stride of 2,
/// and the others 3×3.
const LAYERS: [(usize, bool); 5] = [(16, false), (32, true), (48, true), (64, false), (96, false)];
/// What 1 is in an activation, and the highest. No sum of products can then overflow.
const ONE: f32 = 256.0;
const HIGHEST: i32 = 16_000;
/// So many pixels are worked out at once. Every width is a multiple.
const STRIP: usize = 5;

struct Layer {
    /// A scale and a bias for each output.
    factors: Vec<(f32, f32)>,
    /// For each eight outputs, each pair of inputs' weights.
    weights: Vec<[Four; 2]>,
    rows: usize,
    /// The pairs in a row of the kernel.
    span: usize,
    is_pooled: bool,
}

pub struct Network {
    layers: Vec<Layer>,
    /// The last layer: a scale, a bias and the weights of each class.
    classes: Vec<((f32, f32), &'static [u8])>,
}

/// The bytes count 0, -1, 1, -2 and so on.
fn weight_of(byte: u8) -> i32 {
    i32::from(byte >> 1) ^ -i32::from(byte & 1)
}

/// For each layer: the scales and then the biases as f32, and a byte for each weight of each output.
fn take(
    bytes: &mut &'static [u8],
    outputs: usize,
    inputs: usize,
) -> (Vec<(f32, f32)>, &'static [u8]) {
    let (own, rest) = bytes.split_at(outputs * (8 + inputs));
    let number = |place: usize| f32::from_le_bytes(own.as_chunks().0[place]);
    *bytes = rest;
    (
        (0..outputs).map(|output| (number(output), number(outputs + output))).collect(),
        &own[8 * outputs..],
    )
}

/// It reads any cell.
pub static CELLS: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("weights/cells.bin")));
/// It takes a closer look at a digit that may be written by hand.
pub static HANDWRITING: LazyLock<Network> =
    LazyLock::new(|| load(include_bytes!("weights/handwriting.bin")));

fn load(mut bytes: &'static [u8]) -> Network {
    let (mut inputs, mut layers) = (1_usize, Vec::new());
    for (outputs, is_pooled) in LAYERS {
        let rows = if inputs == 1 { 5 } else { 3 };
        let (length, span) = (rows * inputs, (rows * inputs).div_ceil(2));
        let (factors, written) = take(&mut bytes, outputs, rows * length);
        let weight = |output: usize, row: usize, place: usize| {
            if place < length {
                weight_of(written[(output * rows + row) * length + place])
            } else {
                0
            }
        };
        let weights = (0..outputs / 8 * rows * span).map(|index| {
            let (first, row, place) =
                (index / span / rows * 8, index / span % rows, index % span * 2);
            [first, first + 4].map(|first| {
                Four::new([0, 1, 2, 3].map(|lane| {
                    pair(weight(first + lane, row, place), weight(first + lane, row, place + 1))
                }))
            })
        });
        layers.push(Layer { factors, weights: weights.collect(), rows, span, is_pooled });
        inputs = outputs;
    }
    let (factors, weights) = take(&mut bytes, CLASSES + DRAWINGS, inputs);
    Network { layers, classes: factors.into_iter().zip(weights.chunks(inputs)).collect() }
}

/// Pairs of channels, pixel by pixel, within a border of zeros.
struct Map {
    pairs: Vec<i32>,
    /// How far apart the inputs of two pixels lie, of two rows of the kernel, and of two rows of pixels.
    steps: [usize; 3],
    /// The side of the convolution's output.
    side: usize,
}

impl Layer {
    #[inline(always)]
    fn strip(&self, input: &Map, start: usize, weights: &[[Four; 2]]) -> [[Four; 2]; STRIP] {
        let mut sums = [[Four::new([0; 4]); 2]; STRIP];
        for (row, weights) in weights.chunks_exact(self.span).enumerate() {
            let of = |pixel: usize| {
                &input.pairs[start + row * input.steps[1] + pixel * input.steps[0]..]
                    [..weights.len()]
            };
            let pixels = [of(0), of(1), of(2), of(3), of(4)];
            for (place, &[low, high]) in weights.iter().enumerate() {
                let add = |[one, other]: [Four; 2], pixel: usize| {
                    [
                        one.add_products(pixels[pixel][place], low),
                        other.add_products(pixels[pixel][place], high),
                    ]
                };
                sums = [
                    add(sums[0], 0),
                    add(sums[1], 1),
                    add(sums[2], 2),
                    add(sums[3], 3),
                    add(sums[4], 4),
                ];
            }
        }
        sums
    }

    fn apply(&self, input: &Map) -> Map {
        let (outputs, shrink) = (self.factors.len(), usize::from(self.is_pooled));
        let (side, depth) = (input.side >> shrink, outputs / 2);
        // The greatest sum comes first, as it did in training, since a scale may be negative.
        let mut greatest = vec![[i32::MIN; 8]; side * side * outputs / 8];
        for (group, weights) in self.weights.chunks_exact(self.rows * self.span).enumerate() {
            for (y, x) in (0..input.side * input.side)
                .step_by(STRIP)
                .map(|pixel| (pixel / input.side, pixel % input.side))
            {
                for (pixel, [low, high]) in self
                    .strip(input, y * input.steps[2] + x * input.steps[0], weights)
                    .into_iter()
                    .enumerate()
                {
                    let kept = &mut greatest
                        [((y >> shrink) * side + ((x + pixel) >> shrink)) * outputs / 8 + group];
                    kept.iter_mut()
                        .zip([low.values(), high.values()].as_flattened())
                        .for_each(|(kept, &sum)| *kept = sum.max(*kept));
                }
            }
        }
        let mut pairs = vec![0; (side + 2) * (side + 2) * depth];
        let active = |sum: i32, (scale, bias): (f32, f32)| {
            ((sum as f32 * scale + bias * ONE + 0.5) as i32).clamp(0, HIGHEST)
        };
        for (pixel, sums) in greatest.as_flattened().chunks_exact(outputs).enumerate() {
            let own =
                pairs[((pixel / side + 1) * (side + 2) + pixel % side + 1) * depth..].iter_mut();
            for (own, (sums, factors)) in
                own.zip(sums.as_chunks::<2>().0.iter().zip(self.factors.as_chunks::<2>().0))
            {
                *own = pair(active(sums[0], factors[0]), active(sums[1], factors[1]));
            }
        }
        Map { pairs, steps: [depth, (side + 2) * depth, (side + 2) * depth], side }
    }
}

pub fn classify(network: &Network, cell: &[f32; SIDE * SIDE]) -> Look {
    // Neighbouring pixels are the first layer's pairs.
    const WIDTH: usize = SIDE / 2 + 2;
    let mut pairs = vec![0; WIDTH * (SIDE + 4)];
    for (place, two) in cell.as_chunks::<2>().0.iter().enumerate() {
        pairs[(place / (SIDE / 2) + 2) * WIDTH + place % (SIDE / 2) + 1] =
            pair((two[0] * ONE) as i32, (two[1] * ONE) as i32);
    }
    let map = network
        .layers
        .iter()
        .fold(Map { pairs, steps: [1, WIDTH, 2 * WIDTH], side: SIDE / 2 }, |map, layer| {
            layer.apply(&map)
        });
    let mut means = vec![[0.0; 2]; map.steps[0]];
    for pixel in map.pairs.chunks_exact(map.steps[0]) {
        means.iter_mut().zip(pixel).for_each(|(mean, own)| {
            *mean = [mean[0] + (own & 0xffff) as f32, mean[1] + (own >> 16) as f32]
        });
    }
    let score = |class: usize| {
        let ((scale, bias), weights) = network.classes[class];
        let sum: f32 = means
            .as_flattened()
            .iter()
            .zip(weights)
            .map(|(mean, &weight)| mean * weight_of(weight) as f32)
            .sum();
        sum * scale / (ONE * (map.side * map.side) as f32) + bias
    };
    let scores: Odds = core::array::from_fn(score);
    let top = scores.into_iter().fold(f32::MIN, f32::max);
    let odds = scores.map(|score| (score - top).exp());
    Look {
        odds: odds.map(|own| own / odds.iter().sum::<f32>()),
        drawings: core::array::from_fn(|drawing| 1.0 / (1.0 + (-score(CLASSES + drawing)).exp())),
    }
}
