"""De qui est chaque fichier ?"""
