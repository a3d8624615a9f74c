//! The one step of a transposition, written for each family of vector instructions.
//!
//! Left to itself, the compiler vectorises across rows instead of lanes, with gathers and scatters.

pub(super) const LANES: usize = 8;

pub(super) type Row = [u64; LANES];

pub(super) trait Lanes: Copy {
    /// In each lane, swaps the odd runs of `width` bits in `upper` with the even runs in `lower`.
    fn exchange(self, upper: Row, lower: Row, width: usize) -> (Row, Row);
}

#[inline(always)]
const fn even_runs(width: usize) -> u64 {
    u64::MAX / ((1 << width) + 1)
}

/// Plain array code, for any processor.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Lanes for Portable {
    #[inline(always)]
    fn exchange(self, mut upper: Row, mut lower: Row, width: usize) -> (Row, Row) {
        for lane in 0..LANES {
            let differing = (upper[lane] >> width ^ lower[lane]) & even_runs(width);
            upper[lane] ^= differing << width;
            lower[lane] ^= differing;
        }
        (upper, lower)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) mod x86 {
    use std::{arch::x86_64::*, mem::transmute};

    use super::{Lanes, Row, even_runs};

    /// Proof that the processor has AVX2 and POPCNT.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Avx2(());

    /// Proof that the processor has AVX-512F and its population count.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Avx512(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
        }
    }

    impl Avx512 {
        pub fn detect() -> Option<Self> {
            (is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vpopcntdq")).then_some(Self(()))
        }
    }

    impl Lanes for Avx2 {
        #[inline(always)]
        fn exchange(self, upper: Row, lower: Row, width: usize) -> (Row, Row) {
            // SAFETY: `self` proves AVX2. A row and two vectors are both 64 bytes, valid with any bits.
            unsafe {
                let [mut upper, mut lower] = transmute::<[Row; 2], [[__m256i; 2]; 2]>([upper, lower]);
                let (shift, even) = (_mm_cvtsi64_si128(width as i64), _mm256_set1_epi64x(even_runs(width) as i64));
                for half in 0..2 {
                    let differing = _mm256_xor_si256(_mm256_srl_epi64(upper[half], shift), lower[half]);
                    let differing = _mm256_and_si256(differing, even);
                    upper[half] = _mm256_xor_si256(upper[half], _mm256_sll_epi64(differing, shift));
                    lower[half] = _mm256_xor_si256(lower[half], differing);
                }
                (transmute::<[__m256i; 2], Row>(upper), transmute::<[__m256i; 2], Row>(lower))
            }
        }
    }

    impl Lanes for Avx512 {
        #[inline(always)]
        fn exchange(self, upper: Row, lower: Row, width: usize) -> (Row, Row) {
            /// The truth table of "the second operand where the first is set, else the third".
            const SELECT: i32 = 0xCA;
            // SAFETY: `self` proves AVX-512F. A row and a vector are both 64 bytes, valid with any bits.
            unsafe {
                let (upper, lower) = (transmute::<Row, __m512i>(upper), transmute::<Row, __m512i>(lower));
                let (shift, even) = (_mm_cvtsi64_si128(width as i64), _mm512_set1_epi64(even_runs(width) as i64));
                let new_upper = _mm512_ternarylogic_epi64::<SELECT>(even, upper, _mm512_sll_epi64(lower, shift));
                let new_lower = _mm512_ternarylogic_epi64::<SELECT>(even, _mm512_srl_epi64(upper, shift), lower);
                (transmute::<__m512i, Row>(new_upper), transmute::<__m512i, Row>(new_lower))
            }
        }
    }
}
