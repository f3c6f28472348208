// Package ensmall is a dictionary of the most common English words, from
// SCOWL. It has the letters a to z, and by-length roots. A program that ships
// it must also ship [DictNotice].
package ensmall
