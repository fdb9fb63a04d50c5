// Package stored holds the messages that the log and its checkpoints store.
// They are private, and apart from the API's so that either can change alone.
package stored
