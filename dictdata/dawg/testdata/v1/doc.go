// Package v1 holds files as the first release generated them. They stand for
// the files in users' repositories, so they are never regenerated or edited.
// Their English words are from SCOWL; StandaloneNotice has its terms.
package v1
