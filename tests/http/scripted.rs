//! What the site's own script asks for, and is answered.
