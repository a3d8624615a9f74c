use std::sync::Arc;

use super::{Draft, button};
use crate::{
    chat::{Action, Attachment, AttachmentKind, PrivacyAction},
    domain::ids::PersonId,
};

pub fn privacy(reader: PersonId) -> Draft {
    Draft::from(say!("privacy-title").bold()).line(say!("privacy-stored")).row([
        button(say!("button-export"), Action::Privacy(reader, PrivacyAction::Export)),
        button(say!("button-erase"), Action::Privacy(reader, PrivacyAction::Erase)),
    ])
}

pub fn confirm_erasure(reader: PersonId) -> Draft {
    Draft::from(say!("privacy-confirm")).row([
        button(say!("button-confirm"), Action::Privacy(reader, PrivacyAction::Confirm)),
        button(say!("button-cancel"), Action::Privacy(reader, PrivacyAction::Show)),
    ])
}

pub fn export(data: serde_json::Value) -> Draft {
    Draft::from(say!("privacy-exported")).attach(Attachment {
        name: "lewthwaite-export.json".to_owned(),
        kind: AttachmentKind::Document,
        key: None,
        make_blocking: Arc::new(move || Ok(serde_json::to_vec_pretty(&data)?)),
    })
}
