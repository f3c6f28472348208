// Package en is a large English dictionary for word games, from SCOWL. It has
// the letters a to z, and by-length roots. A program that ships it must also
// ship [DictNotice].
package en
