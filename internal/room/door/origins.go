package door

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// Origins are the other sites whose pages may use the rooms. It is a flag.Value.
type Origins []string

const anyOrigin = "*"

// Set takes origins separated by commas or spaces. A page's whole address stands for its origin.
func (o *Origins) Set(list string) error {
	for text := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		origin := anyOrigin
		if text != anyOrigin {
			page, ok := parsePage(text)
			if !ok {
				return fmt.Errorf("%q is not an origin such as https://example.org", text)
			}
			origin = page.Scheme + "://" + page.Host
		}
		*o = append(*o, origin)
	}
	return nil
}

func (o *Origins) String() string { return strings.Join(*o, ",") }

// allow reports whether an address is on this server, which was reached as host, or on a listed origin.
// The server's own scheme is not compared, because a proxy in front may have ended TLS.
func (o *Origins) allow(address, host string) bool {
	page, ok := parsePage(address)
	if !ok {
		return slices.Contains(*o, anyOrigin)
	}
	own, ok := parsePage(page.Scheme + "://" + host)
	return ok && own.Host == page.Host || slices.Contains(*o, anyOrigin) || slices.Contains(*o, page.Scheme+"://"+page.Host)
}

// parsePage returns a web address with its host as a browser writes it in an Origin header.
func parsePage(address string) (*url.URL, bool) {
	page, err := url.Parse(address)
	if err != nil || page.Host == "" || page.User != nil {
		return nil, false
	}
	usualPort, web := map[string]string{"http": ":80", "https": ":443"}[page.Scheme]
	page.Host = strings.TrimSuffix(strings.ToLower(page.Host), usualPort)
	return page, web
}
