// Package stored holds the messages that the journal and its checkpoints store.
// They are private, and apart from the API's so that either can change alone.
package stored
