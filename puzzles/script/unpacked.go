package script

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// unpackedNames returns the variables into which a function unpacks its first parameter, as in
// "workers, manager = state". The statement must be under no condition, and come before any change to the parameter.
func unpackedNames(file *syntax.File, function starlark.Value) []string {
	f, ok := function.(*starlark.Function)
	if !ok || f.NumParams() == 0 {
		return nil
	}
	parameter, _ := f.Param(0)
	for _, stmt := range bodyOf(file, f) {
		if assign, ok := stmt.(*syntax.AssignStmt); ok {
			if source, ok := assign.RHS.(*syntax.Ident); ok && source.Name == parameter && targetsIn(assign.LHS) != nil {
				return targetNames(assign.LHS)
			}
		}
		if assigns(stmt, parameter) {
			return nil
		}
	}
	return nil
}

// bodyOf returns the statements of a function that is defined at the top level, and whose parameters are all named.
func bodyOf(file *syntax.File, f *starlark.Function) []syntax.Stmt {
	for _, stmt := range file.Stmts {
		if def, ok := stmt.(*syntax.DefStmt); ok && def.Def == f.Position() && !f.HasVarargs() {
			return def.Body
		}
	}
	return nil
}

// targetsIn returns the items of a tuple or list that is assigned to.
func targetsIn(e syntax.Expr) []syntax.Expr {
	switch e := e.(type) {
	case *syntax.ParenExpr:
		return targetsIn(e.X)
	case *syntax.TupleExpr:
		return e.List
	case *syntax.ListExpr:
		return e.List
	}
	return nil
}

func targetNames(e syntax.Expr) (names []string) {
	for _, target := range targetsIn(e) {
		names = append(names, targetName(target))
	}
	return names
}

// targetName names a variable, or a tuple of them as "x, y". It is empty if they are only placeholders.
func targetName(e syntax.Expr) string {
	name := strings.Join(targetNames(e), ", ")
	if id, ok := e.(*syntax.Ident); ok {
		name = id.Name
	}
	if strings.Trim(name, "_, ") == "" {
		return ""
	}
	return name
}

// assigns reports whether a statement may give a variable a new value.
func assigns(stmt syntax.Stmt, variable string) (found bool) {
	mentions := func(n syntax.Node) bool {
		id, ok := n.(*syntax.Ident)
		found = found || ok && id.Name == variable
		return true
	}
	syntax.Walk(stmt, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.AssignStmt:
			syntax.Walk(n.LHS, mentions)
		case *syntax.ForStmt:
			syntax.Walk(n.Vars, mentions)
		}
		return true
	})
	return found
}
