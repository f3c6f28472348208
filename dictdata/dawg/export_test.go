package dawg

var Checksum = checksum
