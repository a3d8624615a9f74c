//! The sweep's inner loops, compiled once for each family of vector instructions and chosen at run time.

#[cfg(target_arch = "x86_64")]
use super::simd::x86::{Avx2, Avx512};
use super::{simd::Portable, strip::Job};

/// A family of vector instructions that this processor has been seen to support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors(Family);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl Vectors {
    /// Only what every processor of the target has.
    pub const PORTABLE: Self = Self(Family::Portable);

    /// The families that run here, the widest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let families = [
            Some(Family::Portable),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Family::Avx2),
            #[cfg(target_arch = "x86_64")]
            Avx512::detect().map(Family::Avx512),
        ];
        families.into_iter().flatten().map(Self)
    }

    /// `portable`, `AVX2` or `AVX-512`.
    #[cfg(feature = "internals")]
    pub const fn name(self) -> &'static str {
        match self.0 {
            Family::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Family::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Family::Avx512(_) => "AVX-512",
        }
    }

    pub(super) fn run(self, job: Job) -> u32 {
        match self.0 {
            Family::Portable => job.run(Portable),
            // SAFETY: `lanes` proves the features that the function enables.
            #[cfg(target_arch = "x86_64")]
            Family::Avx2(lanes) => unsafe { run_with_avx2(job, lanes) },
            // SAFETY: `lanes` proves the features that the function enables.
            #[cfg(target_arch = "x86_64")]
            Family::Avx512(lanes) => unsafe { run_with_avx512(job, lanes) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn run_with_avx2(job: Job, lanes: Avx2) -> u32 {
    job.run(lanes)
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vpopcntdq")]
fn run_with_avx512(job: Job, lanes: Avx512) -> u32 {
    job.run(lanes)
}
