use crate::{
    chat::Answer,
    domain::ids::PostId,
    view::{Draft, Text, say},
};

/// The main answer, and whatever follows it.
#[derive(Debug)]
pub struct Answers(pub Vec<Answer>);

/// Why a handler stopped short. Either way, whatever it had changed is undone.
pub enum Stop {
    Refused(Box<Draft>),
    Fault(anyhow::Error),
}

pub type Handled<T = Answers> = Result<T, Stop>;

impl Answers {
    pub fn post(&self) -> Option<PostId> {
        if let Some(&Answer::Post { id, .. }) = self.0.first() { Some(id) } else { None }
    }

    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl From<Answer> for Answers {
    fn from(answer: Answer) -> Self {
        Self(vec![answer])
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Fault(error)
    }
}

impl From<Text> for Stop {
    fn from(reason: Text) -> Self {
        Self::Refused(Box::new(reason.into()))
    }
}

pub fn refuse<T>(reason: impl Into<Draft>) -> Handled<T> {
    Err(Stop::Refused(Box::new(reason.into())))
}

pub fn unknown_button() -> Text {
    say!("refuse-unknown-button")
}
