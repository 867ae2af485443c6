package message

import (
	"mime"
	"net/mail"
	"regexp"
	"strings"

	"github.com/jhillyerd/enmime/v2"
	"golang.org/x/net/html/charset"
)

// maxAddress is the longest path that SMTP carries, less its brackets.
const maxAddress = 254

// Address is in lower case, and has one @.
type Address struct{ Name, Address string }

// Bare returns the addresses without their names. It is never nil.
func Bare(list []Address) []string {
	bare := make([]string, len(list))
	for i, a := range list {
		bare[i] = a.Address
	}
	return bare
}

// enmime's own parser also decodes words inside an address, by which one could pass for another.
var addressParser = mail.AddressParser{WordDecoder: &mime.WordDecoder{CharsetReader: charset.NewReaderLabel}}

const addressPattern = `[^\s\pC\x{FFFD}@<>()\[\]\\,;:"]+@[\pL\pN\pM._-]+`

var (
	plainAddress = regexp.MustCompile(`^` + addressPattern + `$`)
	emptyLabel   = regexp.MustCompile(`@(.*\.)?(\.|$)`)
	anyAddress   = regexp.MustCompile(addressPattern)
	// remark is the part of a header in which anything may be written.
	remark = regexp.MustCompile(`"(\\.|[^"\\])*"?|\([^()]*\)?`)
)

// addresses reads the values of an address header. It leaves out any address that needs
// quotes, inside which another can hide.
func addresses(values []string) (all []Address) {
	for _, value := range values {
		list, err := addressParser.ParseList(value)
		if err != nil {
			list = salvaged(value)
		}
		for _, a := range list {
			if len(a.Address) <= maxAddress && plainAddress.MatchString(a.Address) && !emptyLabel.MatchString(a.Address) {
				all = append(all, Address{oneLine(enmime.DecodeRFC2047(a.Name)), lower(a.Address)})
			}
		}
	}
	return all
}

// salvaged reads a header that breaks the grammar: people part addresses with
// semicolons, and leave a name's comma unquoted.
func salvaged(value string) (list []*mail.Address) {
	for entry := range strings.FieldsFuncSeq(remark.ReplaceAllString(value, " "), func(r rune) bool { return r == ',' || r == ';' }) {
		for _, found := range anyAddress.FindAllString(entry[strings.IndexByte(entry, '<')+1:], -1) {
			list = append(list, &mail.Address{Address: found})
		}
	}
	return list
}

// lower changes only ASCII: the Kelvin sign must not become the k of another address.
func lower(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}
