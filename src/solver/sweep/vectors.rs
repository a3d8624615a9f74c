//! The sweep's inner loops, compiled once for each family of vector instructions and chosen at run time.

use super::strip::Job;

/// A family of vector instructions that this processor has been seen to support.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vectors(Family);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Vectors {
    /// Only what every processor of the target has.
    pub const PORTABLE: Self = Self(Family::Portable);

    /// The families that run here, the widest last.
    pub fn available() -> impl Iterator<Item = Self> {
        let families = [
            (Family::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Family::Avx2, is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")),
            #[cfg(target_arch = "x86_64")]
            (Family::Avx512, is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vpopcntdq")),
        ];
        families.into_iter().filter_map(|(family, supported)| supported.then_some(Self(family)))
    }

    /// `portable`, `AVX2` or `AVX-512`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            Family::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Family::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Family::Avx512 => "AVX-512",
        }
    }

    pub(super) fn run(self, job: Job) -> u32 {
        match self.0 {
            Family::Portable => job.run(),
            // SAFETY: only `available` makes this value, after detecting the features that the function enables.
            #[cfg(target_arch = "x86_64")]
            Family::Avx2 => unsafe { run_with_avx2(job) },
            // SAFETY: only `available` makes this value, after detecting the features that the function enables.
            #[cfg(target_arch = "x86_64")]
            Family::Avx512 => unsafe { run_with_avx512(job) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,popcnt")]
fn run_with_avx2(job: Job) -> u32 {
    job.run()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f,avx512vpopcntdq")]
fn run_with_avx512(job: Job) -> u32 {
    job.run()
}
