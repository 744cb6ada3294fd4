        ECHO "The lives minikernels need the standard kernel. On DPC+, show lives with pfscore."
        ERR
