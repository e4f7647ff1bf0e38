//! What is known of a request before any page reads it.

use crate::live::guards::Caller;
use protocol::words::Language;

/// Pages get it as an extension.
#[derive(Clone)]
pub struct Visit {
    pub caller: Caller,
    /// Whether the visitor's own connection is encrypted, here or at a proxy.
    pub is_secure: bool,
    /// Whether `Origin` is this site; `None` without that header.
    pub is_same_origin: Option<bool>,
    /// From `?lang=`, or else from the last such choice, or else from `Accept-Language`.
    pub language: Language,
    /// The scheme, host and port that the request was addressed to.
    pub origin: url::Origin,
    /// The path of the site's root as the visitor sees it, ending in `/`.
    pub root: String,
}
