// Package principal says who acts, and on whose rights.
package principal

import (
	"cmp"
	"slices"
)

// FirstAdmin is the id of the user that every installation starts with. The
// administrator's token and the local commands act as this user.
const FirstAdmin = "admin"

// Role is what a user may do beyond their own things.
type Role string

// The roles. Each may do all that those before it may.
const (
	Member  Role = "member"
	Builder Role = "builder"
	Admin   Role = "admin"
)

var roles = []Role{Member, Builder, Admin}

// AtLeast reports whether r may do all that other may. Nobody has an unknown role.
func (r Role) AtLeast(other Role) bool {
	need := slices.Index(roles, other)
	return need >= 0 && slices.Index(roles, r) >= need
}

// User is a person's account. It is shared and must not be changed.
type User struct {
	ID string `json:"id"`
	// Email is in lower case, and empty for a first administrator who has not yet signed up.
	Email  string  `json:"email"`
	Name   string  `json:"name"`
	Role   Role    `json:"role" enum:"member,builder,admin"`
	Active bool    `json:"active"`
	Groups []Group `json:"groups" nullable:"false"`
	Budget Budget  `json:"budget"`
}

// Budget caps what a user's runs spend on models, in US dollars. Zero is no cap.
type Budget struct {
	PerDay   float64 `json:"per_day,omitempty" minimum:"0" maximum:"1000000" doc:"US dollars in a day of the server's time zone."`
	PerMonth float64 `json:"per_month,omitempty" minimum:"0" maximum:"1000000" doc:"US dollars in a calendar month."`
}

// Group is a named set of users.
type Group struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// IsAdmin reports whether u is an administrator.
func (u *User) IsAdmin() bool { return u.Role == Admin }

// Label is what messages call the user.
func (u *User) Label() string { return cmp.Or(u.Email, u.Name) }

// PartyIDs lists every [Party] that u belongs to.
func (u *User) PartyIDs() []string {
	ids := []string{u.ID, Everyone}
	for _, g := range u.Groups {
		ids = append(ids, g.ID)
	}
	return ids
}

// Everyone is the id and the name of the party of all users.
const Everyone = "everyone"

// PartyKind says what a party is.
type PartyKind string

// The kinds of party.
const (
	PartyUser     PartyKind = "user"
	PartyGroup    PartyKind = "group"
	PartyEveryone PartyKind = Everyone
)

// Party is someone to share with or to tell: a user, a group or everyone. No two
// have the same id.
type Party struct {
	Kind  PartyKind `json:"kind" db:"kind" enum:"user,group,everyone"`
	ID    string    `json:"id" db:"id"`
	Name  string    `json:"name" db:"name"`
	Email string    `json:"email,omitempty" db:"email"`
}

// Address is how a share or a [Confinement] names the party.
func (p Party) Address() string {
	if p.Kind == PartyGroup {
		return GroupPrefix + p.Name
	}
	return cmp.Or(p.Email, p.ID)
}
