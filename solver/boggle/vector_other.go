//go:build !amd64 || purego

package boggle

func newVectorKernel(*batch) kernel { return nil }
