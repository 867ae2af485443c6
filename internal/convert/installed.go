package convert

// Programs names the optional programs that conversions use, by whether they are installed.
func Programs() (found, missing []string) {
	for _, p := range []*program{pandoc, libreOffice, chromium} {
		if p.find() != "" {
			found = append(found, p.name)
		} else {
			missing = append(missing, p.name)
		}
	}
	return found, missing
}
