; Type-only syntax after which the grammar may group an expression wrongly, and report no error:
;
;   await api.get<T>(x)     is read as  (await api.get)<T>(x)
;   ok && items!.map(row)   is read as  (ok && items)!.map(row)
;
; Neither kind means anything at run time, so every use is blanked and one reparse repairs a whole chain.
; The patterns name no children: tree-sitter takes several times longer to compile those that do.

(non_null_expression) @non_null

(type_arguments) @type_arguments
