//go:build !unix

package cache

// isPrivate trusts the folder: on Windows each user has their own cache and temporary folders.
func isPrivate(string) bool { return true }
